#include "sim/user/body_size.hpp"

#include "body/limb_ik.hpp"
#include "core/time.hpp"

namespace umwelt {
namespace {

/// Longer than anyone stays in the air.
constexpr std::size_t lasting_ticks = ticks_per_second * 2 / 3;
constexpr float most_averaged = 6 * ticks_per_second;
/// Lower eyes than these are those of someone who sits, and higher ones of someone on a step.
constexpr float lowest_eyes_m = 1.15f;
constexpr float highest_eyes_m = 2.05f;
/// Someone who is nearly the figure's height is taken to be so, and to stand at ease.
constexpr float slouch_m = 0.025f;
/// How far a part may be out of proportion to the height.
constexpr float least_share = 0.8f;
constexpr float most_share = 1.3f;

float height_of(const Skeleton& skeleton, Joint which) { return skeleton.rest[which].position.y(); }
float trunk_of(const Skeleton& skeleton) {
  return height_of(skeleton, Joint::head) - height_of(skeleton, Joint::hips);
}
/// From the ankles to the hips.
float legs_of(const Skeleton& skeleton) {
  return height_of(skeleton, Joint::hips) - height_of(skeleton, joint(left, Limb::foot));
}
float eyes_of(const Skeleton& skeleton) { return between_eyes(skeleton.rest).position.y(); }

}  // namespace

void BodySize::Peak::add(float sample) {
  const bool is_settled = latest.size() == lasting_ticks;
  if (is_settled) latest.pop_front();
  latest.push_back(sample);
  const float lasted = std::ranges::min(latest);
  value = is_settled ? std::max(value.value_or(lasted), lasted) : lasted;
}

void BodySize::Mean::add(float sample) {
  count = std::min(count + 1, most_averaged);
  value = mix(value.value_or(sample), sample, 1 / count);
}

BodySize::BodySize(const Skeleton& figure) : figure_(figure), fitted_(figure) {}

void BodySize::note_eye_height(float height_m) {
  if (height_m < std::max(highest_eyes_m, eyes_of(figure_))) eye_height_.add(height_m);
}
void BodySize::note_trunk(float length_m) { trunk_.add(length_m); }
void BodySize::note_leg(float length_m) { leg_.add(length_m); }
void BodySize::note_arm(float length_m) { arm_.add(length_m); }

void BodySize::note_reach(Side side, float reach_m) {
  // A controller that is further off than any arm is long has been put down.
  const bool is_in_hand = reach_m < most_share * factors_.trunk * arm_length_m(figure_);
  reaches_[side].add(is_in_hand ? reach_m : 0);
}

float BodySize::trunk_m() const { return trunk_of(fitted_); }

float BodySize::eye_height_m() const {
  // Whoever has kept well below the height that their limbs tell of is still crouching.
  const float fitted_m = eyes_of(fitted_);
  return std::max(eye_height_.value.value_or(fitted_m), fitted_m - slouch_m);
}

BodySize::Factors BodySize::estimate() const {
  const float figure_eyes_m = eyes_of(figure_);
  const float eyes_m =
      std::max(eye_height_.value.value_or(figure_eyes_m), std::min(lowest_eyes_m, figure_eyes_m));
  float taller_m = eyes_m - figure_eyes_m;
  taller_m -= std::clamp(taller_m, -slouch_m, 0.002f) *
              smoothstep(4 * slouch_m, slouch_m, std::abs(taller_m));
  const float legs_m = legs_of(figure_);
  const float trunk_m = trunk_of(figure_);
  // Tracked legs tell the height even of someone who has not yet stood up straight.
  const float overall = leg_.value ? std::clamp(*leg_.value / leg_length_m(figure_), 0.5f, 2.0f)
                                   : 1 + taller_m / (legs_m + trunk_m);
  const auto plausible = [&](float factor) {
    return std::clamp(factor, least_share * overall, most_share * overall);
  };

  Factors factors{overall, overall, overall};
  if (trunk_.value) {
    factors.trunk = plausible(*trunk_.value / trunk_m);
    if (!leg_.value)
      factors.legs = plausible(1 + (taller_m - (factors.trunk - 1) * trunk_m) / legs_m);
  }
  float arm_m = overall * arm_length_m(figure_);
  for (const Peak& reach : reaches_) arm_m = std::max(arm_m, reach.value.value_or(0));
  factors.arms = plausible(arm_.value.value_or(arm_m) / arm_length_m(figure_));
  return factors;
}

void BodySize::refit() {
  const Factors wanted = estimate();
  const Vec3 change(wanted.legs - factors_.legs, wanted.trunk - factors_.trunk,
                    wanted.arms - factors_.arms);
  if (change.norm() < 0.001f) return;
  factors_ = wanted;

  Pose& local = fitted_.local;
  local = figure_.local;
  local[Joint::hips].position.y() += (factors_.legs - 1) * legs_of(figure_);
  for (int i = 1; i < trunk_joint_count; ++i) local.joints[i].position.y() *= factors_.trunk;
  for (const Side side : sides) {
    local[joint(side, Limb::shoulder)].position.y() *= factors_.trunk;
    // Only half-way, since the flesh between the shoulders keeps its width.
    local[joint(side, Limb::upper_arm)].position *= mix(1, factors_.trunk, 0.5f);
    local[joint(side, Limb::upper_leg)].position.y() *= factors_.legs;
    for (const Limb end : {Limb::lower_leg, Limb::foot})
      local[joint(side, end)].position *= factors_.legs;
    for (const Limb end : {Limb::lower_arm, Limb::hand})
      local[joint(side, end)].position *= factors_.arms;
  }
  fitted_.rest[Joint::hips] = local[Joint::hips];
  for (int i = 1; i < joint_count; ++i) attach_turned(fitted_, fitted_.rest, joint_at(i));
  fitted_.scale = figure_.scale * factors_.legs;
}

}  // namespace umwelt
