#include "app/commands/recognise.hpp"

#include <fmt/format.h>

#include "app/options.hpp"
#include "perception/gestures/recogniser.hpp"
#include "perception/gestures/taught_file.hpp"
#include "sim/records/csv.hpp"
#include "sim/records/files.hpp"
#include "sim/records/glimpse_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

std::vector<Glimpse> read_glimpses_of(const fs::path& file, const GestureOptions& options) {
  GlimpseHints hints{.rate_hz = options.rate_hz};
  if (options.metres_per_unit) hints.metres_per_unit = static_cast<float>(*options.metres_per_unit);
  return read_glimpses(file, hints);
}

std::string json_of(const Vec3& vector) {
  return fmt::format("[{:.3f}, {:.3f}, {:.3f}]", vector.x(), vector.y(), vector.z());
}

std::string line_of(const Gesture& gesture, double first_s) {
  const bool is_cue = gesture.sort == Gesture::Sort::cue;
  std::string line = fmt::format(
      R"({{"t": {:.3f}, "start": {:.3f}, "gesture": "{}", "side": "{}", "confidence": {:.2f})",
      gesture.time_s, std::max(gesture.start_s, first_s), is_cue ? "cue" : gesture.name,
      gesture.side_name(), gesture.confidence);
  if (is_cue) line += fmt::format(R"(, "likely": "{}")", gesture.name);
  if (gesture.sort == Gesture::Sort::strike)
    line += fmt::format(R"(, "cued": {:.3f})", gesture.cued_s);
  if (gesture.is_blow()) line += R"(, "target": )" + json_of(gesture.place);
  if (gesture.sort == Gesture::Sort::hand) line += R"(, "part": "hand")";
  if (gesture.direction) line += R"(, "direction": )" + json_of(*gesture.direction);
  return line + '}';
}

GestureExample read_example(const std::string& text, const GestureOptions& options) {
  const std::size_t at = text.rfind('@');
  std::error_code error;
  if (at == std::string::npos || fs::exists(text, error))
    return {read_glimpses_of(text, options), {text}};

  const std::string_view span = std::string_view(text).substr(at + 1);
  const std::size_t dash = std::min(span.find('-'), span.size());
  const std::optional<double> from_s = parse_number(span.substr(0, dash));
  const std::optional<double> to_s = parse_number(span.substr(std::min(dash + 1, span.size())));
  if (!from_s || !to_s || *to_s <= *from_s)
    throw InputError({text}, "write a part of a file as in FILE@2.5-4, in seconds");
  GestureExample example{read_glimpses_of(text.substr(0, at), options), {text}};
  std::erase_if(example.glimpses, [&](const Glimpse& glimpse) {
    return glimpse.time_s < *from_s || glimpse.time_s > *to_s;
  });
  if (example.glimpses.empty()) throw InputError({text}, "the file has no frame in that time");
  return example;
}

}  // namespace

int recognise_command(const fs::path& file, const GestureOptions& options) {
  Recogniser recogniser;
  if (!options.gestures.empty()) {
    for (TaughtGesture& gesture : read_taught_gestures(options.gestures))
      recogniser.learn(std::make_shared<const TaughtGesture>(std::move(gesture)));
  }
  const std::vector<Glimpse> glimpses = read_glimpses_of(file, options);
  for (const Glimpse& glimpse : glimpses) {
    for (const Gesture& gesture : recogniser.see(glimpse).news) {
      if (options.cues || gesture.sort != Gesture::Sort::cue)
        fmt::print("{}\n", line_of(gesture, glimpses.front().time_s));
    }
  }
  return exit_code::ran;
}

int teach_command(const std::string& name, const std::vector<std::string>& examples,
                  const GestureOptions& options) {
  check_gesture_name(name, {"NAME"});
  const fs::path& file = options.gestures;
  std::error_code error;
  if (!fs::is_directory(fs::absolute(file, error).parent_path(), error))
    throw InputError({file.string()}, "there is no such folder");
  std::vector<TaughtGesture> all;
  if (fs::exists(file, error)) all = read_taught_gestures(file);
  std::erase_if(all, [&](const TaughtGesture& gesture) { return gesture.name == name; });
  if (all.size() == most_taught_gestures)
    throw InputError({file.string()}, fmt::format("it is full, with {} gestures", all.size()));

  std::vector<GestureExample> shown;
  shown.reserve(examples.size());
  for (const std::string& example : examples) shown.push_back(read_example(example, options));
  all.push_back(teach(name, shown));
  replace_file(file, to_yaml(all));
  fmt::print("Learnt {}, made with {}. {} now has {} gesture{}.\n", name,
             all.back().two_handed ? "both hands" : "either hand", file.string(), all.size(),
             all.size() == 1 ? "" : "s");
  return exit_code::ran;
}

}  // namespace umwelt
