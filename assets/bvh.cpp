#include "assets/bvh.hpp"

#include <fmt/format.h>

#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "core/error.hpp"

namespace umwelt {
namespace {

constexpr std::size_t largest_bvh_mb = 256;
constexpr std::size_t most_nodes = 1000;
constexpr int deepest_nesting = 100;
constexpr std::size_t most_frames = 500'000;
constexpr std::size_t most_channels_of_a_node = 9;
constexpr double largest_value = 1e7;
constexpr double shortest_frame_s = 1e-4;
constexpr double longest_frame_s = 10;

bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool ends_line(char c) { return c == '\n'; }
bool is_mark(char c) { return c == '{' || c == '}' || c == ':'; }

/// Hands out a text word by word, and knows the line of the last.
class Words {
 public:
  Words(std::string_view text, const std::string& file) : rest_(text), origin_{file, 1} {}

  [[noreturn]] void fail(const std::string& cause) const { throw InputError(origin_, cause); }

  [[noreturn]] void fail_expecting(std::string_view what, std::string_view found) const {
    if (found.empty()) fail(fmt::format("the file ends where {} should be", what));
    fail(fmt::format("expected {}, not `{}`", what, printable(found.substr(0, 30))));
  }

  bool line_is_over() {
    take_while(is_blank);
    return rest_.empty() || ends_line(rest_.front());
  }

  bool file_is_over() {
    int lines = 0;
    while (line_is_over() && !rest_.empty()) {
      rest_.remove_prefix(1);
      ++lines;
    }
    if (!rest_.empty()) origin_.line += lines;
    return rest_.empty();
  }

  /// Empty at the end of the file.
  std::string_view next() {
    if (file_is_over()) return {};
    if (is_mark(rest_.front())) return take(1);
    return take_while([](char c) { return !is_blank(c) && !ends_line(c) && !is_mark(c); });
  }

  void expect(std::string_view word) {
    const std::string_view found = next();
    if (!same_word(found, word)) fail_expecting(fmt::format("`{}`", word), found);
  }

  /// The rest of the line, since a name may have spaces in it.
  std::string name() {
    return printable(trimmed(take_while([](char c) { return !ends_line(c) && c != '{'; })));
  }

  double number() {
    const std::string_view word = next();
    const std::optional<double> value = parse_number(word);
    if (!value) fail_expecting("a number", word);
    if (std::abs(*value) > largest_value) fail_expecting("a number of at most 10,000,000", word);
    return *value;
  }

  std::size_t count(std::string_view of_what, std::size_t least, std::size_t most) {
    const double value = number();
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
      fail(fmt::format("there must be {} to {} {}, not {}", least, most, of_what, value));
    }
    return static_cast<std::size_t>(value);
  }

 private:
  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return taken;
  }

  template <typename Test>
  std::string_view take_while(Test test) {
    return take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, test) - rest_.begin()));
  }

  std::string_view rest_;
  Origin origin_;
};

Bvh::Channel read_channel(Words& words) {
  const std::string_view word = words.next();
  const int axis = word.empty() ? -1 : lower_case(word)[0] - 'x';
  if (axis >= 0 && axis < 3) {
    const bool turns = same_word(word.substr(1), "rotation");
    if (turns || same_word(word.substr(1), "position")) {
      return {turns, static_cast<std::uint8_t>(axis)};
    }
  }
  words.fail_expecting("a channel such as `Xposition` or `Zrotation`", word);
}

void read_node(Words& words, Bvh& bvh, std::string name, int parent, int depth) {
  if (bvh.nodes.size() == most_nodes) {
    words.fail(fmt::format("the skeleton is over the limit of {} joints", most_nodes));
  }
  if (depth == deepest_nesting) {
    words.fail(fmt::format("joints are nested over the limit of {} deep", deepest_nesting));
  }
  const int self = static_cast<int>(bvh.nodes.size());
  bvh.nodes.push_back({std::move(name), parent});
  words.expect("{");
  words.expect("OFFSET");
  for (int axis = 0; axis < 3; ++axis) {
    bvh.nodes[self].offset[axis] = static_cast<float>(words.number());
  }
  std::string_view word = words.next();
  if (same_word(word, "CHANNELS")) {
    bvh.nodes[self].channels.resize(words.count("channels", 0, most_channels_of_a_node));
    for (Bvh::Channel& channel : bvh.nodes[self].channels) channel = read_channel(words);
    word = words.next();
  }
  for (; word != "}"; word = words.next()) {
    const bool is_end = same_word(word, "End");
    if (!is_end && !same_word(word, "JOINT")) {
      words.fail_expecting("`JOINT`, `End Site` or `}`", word);
    }
    const std::string written = words.name();
    read_node(words, bvh, is_end ? bvh.nodes[self].name + " end" : written, self, depth + 1);
  }
}

void read_hierarchy(Words& words, Bvh& bvh) {
  words.expect("HIERARCHY");
  words.expect("ROOT");
  std::string_view word = "ROOT";
  for (; same_word(word, "ROOT"); word = words.next()) read_node(words, bvh, words.name(), -1, 0);
  if (!same_word(word, "MOTION")) words.fail_expecting("`MOTION`", word);
}

void read_motion(Words& words, Bvh& bvh) {
  std::size_t width = 0;
  for (const Bvh::Node& node : bvh.nodes) width += node.channels.size();
  if (width == 0) words.fail("no joint has any channels");

  for (const char* word : {"Frames", ":"}) words.expect(word);
  const std::size_t declared = words.count("frames", 1, most_frames);
  for (const char* word : {"Frame", "Time", ":"}) words.expect(word);
  const double frame_s = words.number();
  if (frame_s < shortest_frame_s || frame_s > longest_frame_s) {
    words.fail(fmt::format("the frame time must be {} to {} seconds, not {}", shortest_frame_s,
                           longest_frame_s, frame_s));
  }
  bvh.frame_s = static_cast<float>(frame_s);

  // Some exporters declare too few frames. Too many means that the file was cut short.
  for (; !words.file_is_over(); ++bvh.frame_count) {
    if (bvh.frame_count == most_frames) {
      words.fail(fmt::format("the file is over the limit of {} frames", most_frames));
    }
    std::size_t found = 0;
    for (; !words.line_is_over(); ++found) bvh.values.push_back(static_cast<float>(words.number()));
    if (found != width) {
      words.fail(fmt::format("this frame has {} numbers for {} channels", found, width));
    }
  }
  if (bvh.frame_count < declared) {
    words.fail(fmt::format("the file ends after {} of its {} frames", bvh.frame_count, declared));
  }
}

}  // namespace

int Bvh::find(std::string_view name) const {
  const auto found = std::ranges::find(nodes, name, &Node::name);
  return found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

Bvh read_bvh(const std::filesystem::path& file) {
  return parse_bvh(read_user_text(file, largest_bvh_mb), file.string());
}

Bvh parse_bvh(std::string_view text, const std::string& file_name) {
  Words words(text, file_name);
  Bvh bvh;
  read_hierarchy(words, bvh);
  read_motion(words, bvh);
  return bvh;
}

std::vector<Transform> world_frames(const Bvh& bvh, std::size_t frame) {
  std::size_t next = frame * (bvh.values.size() / bvh.frame_count);
  std::vector<Transform> frames;
  frames.reserve(bvh.nodes.size());
  for (const Bvh::Node& node : bvh.nodes) {
    Transform local{node.offset};
    for (const auto [turns, axis] : node.channels) {
      const float value = bvh.values[next++];
      if (turns) {
        local.rotation *= about(Vec3::Unit(axis), radians(value));
      } else {
        local.position[axis] = value;
      }
    }
    frames.push_back(node.parent < 0 ? local : frames[node.parent] * local);
  }
  return frames;
}

}  // namespace umwelt
