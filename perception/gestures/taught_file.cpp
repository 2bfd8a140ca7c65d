#include "perception/gestures/taught_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "assets/yaml.hpp"
#include "perception/gestures/hand_sign.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_examples = 10;

WristPath read_example(const Field& field) {
  WristPath path;
  for (const Field& frame : field.items(longest_example)) {
    if (frame.items().size() != 6) frame.fail_expecting("six numbers in each frame");
    Wrists& wrists = path.emplace_back();
    for (int i = 0; i < 6; ++i) wrists[i] = frame.children[i].number({-100, 100});
  }
  if (path.size() < 4) field.fail("an example needs at least four frames");
  return path;
}

TaughtGesture read_gesture(const Field& field) {
  field.allow({"name", "hands", "tolerance", "examples"});
  TaughtGesture gesture{field["name"].text(), field["hands"].whole(1, 2) == 2,
                        field["tolerance"].number({0.01f, 1})};
  check_gesture_name(gesture.name, field["name"].origin);
  for (const Field& example : field["examples"].items(most_examples))
    gesture.examples.push_back(read_example(example));
  if (gesture.examples.empty()) field["examples"].fail("a gesture needs an example");
  return gesture;
}

}  // namespace

std::vector<TaughtGesture> read_taught_gestures(const std::filesystem::path& file) {
  const Field root = read_yaml(file);
  root.allow({"format", "gestures"});
  if (root["format"].whole(1, 1000) != 1)
    root["format"].fail("this program reads only `format: 1` of gesture files");
  std::vector<TaughtGesture> gestures;
  for (const Field& field : root["gestures"].items(most_taught_gestures)) {
    TaughtGesture gesture = read_gesture(field);
    if (std::ranges::count(gestures, gesture.name, &TaughtGesture::name) > 0)
      field["name"].fail(fmt::format("two gestures are named `{}`", gesture.name));
    gestures.push_back(std::move(gesture));
  }
  return gestures;
}

std::string to_yaml(std::span<const TaughtGesture> gestures) {
  std::string text = fmt::format(
      "# Written by `umwelt teach`. An example has {:g} frames a second. A frame has the leading\n"
      "# wrist and then the other: outward, up and forward from its shoulder, in arm lengths.\n"
      "format: 1\ngestures:\n",
      taught_rate_hz);
  for (const auto& [name, two_handed, tolerance, examples] : gestures) {
    text += fmt::format("  - name: \"{}\"\n    hands: {}\n    tolerance: {:.3f}\n    examples:\n",
                        name, two_handed ? 2 : 1, tolerance);
    for (const WristPath& path : examples) {
      for (const Wrists& wrists : path) {
        text += fmt::format("      {} - [{:.2f}]\n", &wrists == path.data() ? '-' : ' ',
                            fmt::join(wrists.data(), wrists.data() + wrists.size(), ", "));
      }
    }
  }
  return text;
}

const std::vector<std::string_view>& body_gesture_names() {
  static const std::vector<std::string_view> names{"straight", "hook", "uppercut", "kick",
                                                   "guard",    "duck", "wave",     "beckon",
                                                   "point",    "bow",  "offer",    "stop"};
  return names;
}

void check_gesture_name(const std::string& name, const Origin& origin) {
  const auto is_plain = [](char c) {
    return c == '_' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
  };
  if (name.empty() || name.size() > 40 || !std::ranges::all_of(name, is_plain))
    throw InputError(origin, "a gesture's name is up to 40 small letters, digits and underscores");
  if (std::ranges::count(body_gesture_names(), name) + std::ranges::count(hand_sign_names, name) >
      0)
    throw InputError(origin, fmt::format("`{}` is a built-in gesture; choose another name", name));
}

}  // namespace umwelt
