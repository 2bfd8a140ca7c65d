#include "assets/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <sstream>
#include <utility>

#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

using Kind = Field::Kind;

constexpr std::size_t most_values = 500'000;
constexpr std::size_t longest_scalar = 4096;
constexpr std::size_t longest_key = 256;

/// Turns a map's keys and values, which lie by turns, into its entries.
void pair_up(Field& map) {
  std::vector<Field> written = std::exchange(map.children, {});
  std::set<std::string> keys;
  std::vector<Field> merged;
  for (std::size_t i = 0; i + 1 < written.size(); i += 2) {
    const Field& key = written[i];
    Field& value = written[i + 1];
    if (key.kind != Kind::scalar || key.scalar.size() > longest_key)
      key.fail("a key must be a word");
    if (!keys.insert(key.scalar).second) key.fail("the key `" + key.scalar + "` is given twice");
    value.origin = key.origin;
    give_key(value, key.scalar);
    if (key.scalar != "<<") {
      map.children.push_back(std::move(value));
      continue;
    }
    for (const Field& source :
         value.kind == Kind::list ? value.items() : std::span<const Field>(&value, 1)) {
      merged.insert(merged.end(), source.entries().begin(), source.entries().end());
    }
  }
  for (Field& entry : merged) {
    if (keys.insert(entry.key).second) map.children.push_back(std::move(entry));
  }
}

/// Builds fields from the parser's events, so that limits hold before anything large is made.
class Builder final : public YAML::EventHandler {
 public:
  explicit Builder(const std::string& file)
      : open_{{Field{.kind = Kind::list, .origin = {file}}}} {}

  std::vector<Field>& documents() { return open_.front().field.children; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(start(Kind::nothing, mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Field field = start(Kind::scalar, mark);
    if (value.size() > longest_scalar)
      field.fail(fmt::format("a value is over the limit of {} characters", longest_scalar));
    field.scalar = value;
    field.quoted = tag == "!";
    add(std::move(field), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Field use = start(Kind::nothing, mark);
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) use.fail("an alias is used inside its own anchor");
    count(found->second, open_.size(), use);
    add(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({start(Kind::list, mark), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open_.push_back({start(Kind::map, mark), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override {
    pair_up(open_.back().field);
    close();
  }

 private:
  struct Open {
    Field field;
    YAML::anchor_t anchor = YAML::NullAnchor;
  };

  void count(const Field& field, std::size_t depth, const Field& blamed) {
    if (depth > deepest_yaml)
      blamed.fail(fmt::format("values are nested over the limit of {} deep", deepest_yaml));
    values_ += 1 + field.scalar.size() / longest_key;
    if (values_ > most_values) {
      blamed.fail(fmt::format("with aliases written out, there are over the limit of {} values",
                              most_values));
    }
    for (const Field& child : field.children) count(child, depth + 1, blamed);
  }
  Field start(Kind kind, const YAML::Mark& mark) {
    Field field{.kind = kind, .origin = {open_.front().field.origin.file, mark.line + 1}};
    count(field, open_.size(), field);
    return field;
  }
  void add(Field field, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      count(field, 0, field);
      anchored_[anchor] = field;
    }
    open_.back().field.children.push_back(std::move(field));
  }
  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    add(std::move(done.field), done.anchor);
  }

  std::vector<Open> open_;
  std::map<YAML::anchor_t, Field> anchored_;
  std::size_t values_ = 0;
};

/// For a text that did not parse: a likely cause that is easily overlooked.
std::string_view unseen_cause(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.find('\0') != std::string_view::npos) return "; it is no text file at all";
  if (text.starts_with("```")) return "; take away the lines of ``` round it";
  if (has("\n\t")) return "; indent with spaces, not tabs";
  if (has("\xc2\xa0")) return "; the file has no-break spaces, which YAML does not take for spaces";
  if (has("?")) return "; within { } or [ ], text that has a ? needs quotes";
  return "";
}

bool is_flat(const Field& field) {
  return std::ranges::all_of(field.children,
                             [](const Field& child) { return child.children.empty(); });
}

void emit(YAML::Emitter& out, const Field& field, bool is_root) {
  if (field.kind == Kind::nothing) {
    out << YAML::Null;
  } else if (field.kind == Kind::scalar) {
    if (field.quoted) out << YAML::DoubleQuoted;
    out << field.scalar;
  } else {
    const bool is_map = field.kind == Kind::map;
    if (!is_root && is_flat(field)) out << YAML::Flow;
    out << (is_map ? YAML::BeginMap : YAML::BeginSeq);
    for (const Field& child : field.children) {
      if (is_map) out << child.key;
      emit(out, child, false);
    }
    out << (is_map ? YAML::EndMap : YAML::EndSeq);
  }
}

}  // namespace

void give_key(Field& field, const std::string& key) {
  field.key = key;
  if (field.kind != Kind::list) return;
  for (Field& item : field.children) give_key(item, key);
}

Field parse_yaml(std::string_view text, const std::string& file) {
  if (text.size() > largest_yaml_mb << 20U) {
    throw InputError({file}, fmt::format("the text is over the limit of {} MB", largest_yaml_mb));
  }
  Builder builder(file);
  try {
    std::istringstream stream{std::string(text)};
    YAML::Parser parser(stream);
    if (parser.HandleNextDocument(builder)) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    throw InputError(
        {file, error.mark.line + 1},
        fmt::format("this is not YAML: {}{}", printable(error.msg), unseen_cause(text)));
  }
  std::vector<Field>& documents = builder.documents();
  if (documents.size() > 1 && documents[1].kind != Kind::nothing) {
    documents[1].fail("a second document starts here; check the indentation and any `---`");
  }
  return documents.empty() ? Field{.origin = {file}} : std::move(documents[0]);
}

Field read_yaml(const std::filesystem::path& file) {
  return parse_yaml(read_user_text(file, largest_yaml_mb), file.string());
}

void lower_keys(Field& root, std::initializer_list<std::string_view> by_name,
                std::initializer_list<std::string_view> verbatim) {
  if (std::ranges::count(verbatim, root.key) > 0) return;
  const bool has_keys = root.kind == Kind::map && std::ranges::count(by_name, root.key) == 0;
  std::set<std::string> keys;
  for (Field& child : root.children) {
    if (has_keys) {
      give_key(child, lower_case(child.key));
      if (!keys.insert(child.key).second) child.fail("the key `" + child.key + "` is given twice");
    }
    lower_keys(child, by_name, verbatim);
  }
}

std::string to_yaml(const Field& root) {
  YAML::Emitter out;
  emit(out, root, true);
  return std::string(out.c_str()) + "\n";
}

}  // namespace umwelt
