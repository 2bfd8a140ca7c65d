#include "sim/scene/clips.hpp"

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "body/clip/keyframes.hpp"
#include "sim/scene/avatars.hpp"
#include "sim/scene/tasks.hpp"

namespace umwelt {
namespace {

constexpr std::string_view built_in_folder = "clips/";
constexpr float longest_s = 86'400;
/// How long a single pose is held, unless the scene says.
constexpr float still_s = 2;

bool is_built_in(const Field& clip) {
  const std::filesystem::path name = clip.text();
  return !name.has_extension() && !name.has_parent_path();
}

CaptureHints read_hints(const Field& keys) {
  CaptureHints hints;
  if (const Field* bones = keys.find("bones")) hints.bones = read_bones(*bones);
  if (const Field* scale = keys.find("scale")) hints.metres_per_unit = scale->number({1e-6f, 1e3f});
  if (const Field* axis = keys.find("up")) {
    hints.up = axis->choice({"y", "z"}) == 0 ? Vec3::UnitY() : Vec3::UnitZ();
  }
  return hints;
}

void refuse_hints(const Field& keys) {
  for (const char* key : {"animation", "bones", "scale", "up"}) {
    if (const Field* hint = keys.find(key)) {
      hint->fail(fmt::format("`{}` goes only with motion from a BVH, glTF or FBX file", key));
    }
  }
}

Capture read_capture(const Field& clip, const Field& keys, Sources& sources) {
  const std::filesystem::path file = sources.resolve(clip);
  const CaptureHints hints = read_hints(keys);
  const Field* name = keys.find("animation");
  Animation animation = read_animation(file, name != nullptr ? name->text() : "");
  sources.used.insert(animation.files.begin(), animation.files.end());
  return capture_of(std::move(animation), hints, {file.string()});
}

Field read_keyframes(const Field& clip, Sources& sources) {
  if (!is_built_in(clip)) return read_yaml(sources.resolve(clip));
  const auto text =
      find_embedded(fmt::format("{}{}.yaml", built_in_folder, lower_case(clip.text())));
  if (!text) {
    clip.fail(fmt::format("`{}` is neither a file's name nor a built-in clip{}", clip.text(),
                          suggestion(clip.text(), embedded_stems(built_in_folder))));
  }
  return parse_yaml(*text, clip.text());
}

Clip read_clip(const Field& clip, const Field& keys, Sources& sources) {
  const std::string extension = extension_of(clip.text());
  if (!is_built_in(clip) && extension != ".yaml" && extension != ".yml") {
    return clip_of(read_capture(clip, keys, sources));
  }
  refuse_hints(keys);
  return clip_of_keyframes(read_keyframes(clip, sources));
}

/// A crowd that plays one clip reads it once.
std::shared_ptr<const Clip> shared_clip(const Field& clip, const Field& keys, Sources& sources) {
  Field recipe;
  recipe.entry("clip").assign(clip.text());
  for (const char* key : {"animation", "bones", "up", "curl"}) {
    if (const Field* value = keys.find(key)) recipe.entry(key) = *value;
  }
  std::shared_ptr<const Clip>& known = sources.clips[to_yaml(recipe)];
  if (known) return known;
  Clip read = read_clip(clip, keys, sources);
  if (const Field* curl = keys.find("curl")) {
    const HandShape shape = curled_hand(curl->number({0, 1}));
    for (ClipFrame& frame : read.frames) frame.hands = {shape, shape};
  }
  return known = std::make_shared<const Clip>(std::move(read));
}

Parts read_parts(const Field& field) {
  constexpr unsigned arms = 1U << left_arm_part | 1U << right_arm_part;
  constexpr unsigned upper_body = arms | 1U << trunk_part | 1U << head_part;
  constexpr std::array meanings{1U << legs_part,      1U << trunk_part,
                                1U << head_part,      1U << left_arm_part,
                                1U << right_arm_part, arms,
                                upper_body,           upper_body | 1U << legs_part};
  Parts parts;
  for (const Field& word :
       field.kind == Field::Kind::scalar ? std::span(&field, 1) : field.items()) {
    parts |= meanings[word.choice(
        {"legs", "trunk", "head", "left_arm", "right_arm", "arms", "upper_body", "all"})];
  }
  if (parts.none()) field.fail("`parts` must name at least one part");
  return parts;
}

float read_duration_s(const Field& keys, const Clip& clip, float speed) {
  const Field* repeat = keys.find("repeat");
  if (const Field* seconds = keys.find("seconds")) {
    if (repeat != nullptr) repeat->fail("give `repeat` or `seconds`, not both");
    return seconds->number({0, longest_s});
  }
  const float once_s = clip.frames.size() > 1 ? clip.duration_s() / speed : still_s;
  return once_s * static_cast<float>(repeat != nullptr ? repeat->whole(1, 10'000) : 1);
}

}  // namespace

std::shared_ptr<const Performance> read_performance(const Field& play, Sources& sources) {
  const bool is_bare = play.kind == Field::Kind::scalar;
  const Field none;
  const Field& keys = is_bare ? none : play;
  keys.allow(
      {"clip", "parts", "speed", "repeat", "seconds", "wait", "curl", "animation", "bones", "up"});
  const Field& clip = is_bare ? play : keys["clip"];

  // By the file's own name, which a replay will have too.
  Performance performance{.name = is_built_in(clip) ? lower_case(clip.text())
                                                    : sources.resolve(clip).filename().string(),
                          .clip = shared_clip(clip, keys, sources)};
  const Field* parts = keys.find("parts");
  performance.parts = parts != nullptr ? read_parts(*parts) : performance.clip->parts;
  performance.speed = keys.number_or("speed", 1, {0.05f, 4});
  performance.duration_s = read_duration_s(keys, *performance.clip, performance.speed);
  performance.is_waited_for = keys.boolean_or("wait", true);
  return std::make_shared<const Performance>(std::move(performance));
}

void make_clip_paths_absolute(Field& person, Sources& sources) {
  for_each_task(person, "play", [&](Field& play) {
    Field& clip = play.kind == Field::Kind::scalar ? play : play.entry("clip");
    if (!is_built_in(clip)) clip.assign(sources.resolve(clip).string());
  });
}

std::shared_ptr<const Capture> read_user_capture(const Field& user, Sources& sources) {
  const Field* motion = user.find("motion");
  if (motion == nullptr || extension_of(motion->text()) == ".csv") {
    refuse_hints(user);
    return nullptr;
  }
  Capture capture = read_capture(*motion, user, sources);
  if (capture.leg_m < 0.2f || capture.leg_m > 2) {
    user["scale"].fail(fmt::format(
        "`scale` is metres for each of the file's units, and this one gives legs {:.3g} m long",
        capture.leg_m));
  }
  return std::make_shared<const Capture>(std::move(capture));
}

}  // namespace umwelt
