#include "sim/records/glimpse_file.hpp"

#include <fmt/format.h>

#include "assets/user_file.hpp"
#include "body/clip/capture.hpp"
#include "sim/records/user_csv.hpp"

namespace umwelt {
namespace {

std::vector<Glimpse> read_animated(const std::filesystem::path& file, const GlimpseHints& hints) {
  Animation animation = read_animation(file);
  const Humanoid humanoid = find_humanoid(animation.rig, {}, {file.string()});
  const Capture capture =
      capture_of(std::move(animation), {.metres_per_unit = hints.metres_per_unit}, {file.string()});
  if (capture.leg_m < 0.2f || capture.leg_m > 2) {
    throw InputError({"--scale"}, fmt::format("it is metres for each of the file's units, and this "
                                              "one gives legs {:.3g} m long",
                                              capture.leg_m));
  }
  // A capture has its fingers as shapes, and not as joints.
  std::bitset<joint_count> known;
  for (int i = 0; i < trunk_joint_count; ++i) known.set(i);
  for (const Side side : sides) {
    for (int i = 0; i < limb_joint_count; ++i)
      known.set(index_of(joint(side, static_cast<Limb>(i))));
  }
  std::vector<Glimpse> glimpses;
  for (const auto& [pose, hands] : capture.frames) {
    Glimpse glimpse =
        glimpse_of(pose, known, static_cast<double>(glimpses.size()) * capture.frame_s);
    for (const Side side : sides) {
      const auto is_rigged = [&](Finger finger) { return humanoid.has(joint(side, finger, 2)); };
      if (std::ranges::all_of(fingers, is_rigged))
        glimpse.hands[side].points = hand_points(side, pose[joint(side, Limb::hand)], hands[side]);
    }
    glimpses.push_back(glimpse);
  }
  return glimpses;
}

std::vector<Glimpse> read_tracked(std::string_view text, const std::string& file,
                                  const GlimpseHints& hints) {
  // Only a user.csv has quaternions.
  const std::string_view top = text.substr(0, 1U << 16U);
  if (top.find_first_of("qQ") == std::string_view::npos) {
    throw InputError({file, 1},
                     "no header names a hand's place, as HandLeft_x or leftHand_x do, and it "
                     "is no user.csv");
  }
  std::vector<Glimpse> glimpses;
  for (auto& [time_s, tracking] : parse_user_csv(text, file)) {
    const float times = hints.metres_per_unit.value_or(1);
    tracking.head.position *= times;
    for (TrackedHand& hand : tracking.hands) hand.wrist.position *= times;
    for (std::optional<Transform>& spot : tracking.body) {
      if (spot) spot->position *= times;
    }
    glimpses.push_back(glimpse_of(tracking, time_s));
  }
  return glimpses;
}

std::vector<Glimpse> read_any(const std::filesystem::path& file, const GlimpseHints& hints) {
  const auto at_rate = [&](std::vector<Glimpse> all) {
    return hints.rate_hz ? thinned(std::move(all), *hints.rate_hz) : all;
  };
  const std::string extension = extension_of(file);
  if (extension != ".csv" && extension != ".tsv" && extension != ".txt")
    return at_rate(read_animated(file, hints));
  const std::string text = read_user_text(file, largest_user_csv_mb);
  if (auto table = parse_joint_csv(text, file.string(), hints)) return std::move(*table);
  return at_rate(read_tracked(text, file.string(), hints));
}

}  // namespace

std::vector<Glimpse> read_glimpses(const std::filesystem::path& file, const GlimpseHints& hints) {
  std::vector<Glimpse> glimpses = read_any(file, hints);
  if (glimpses.empty()) throw InputError({file.string()}, "there are no rows under the header");
  return glimpses;
}

}  // namespace umwelt
