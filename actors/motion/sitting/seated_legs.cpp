#include "actors/motion/sitting/seated_legs.hpp"

#include "actors/motion/gait/footprint.hpp"
#include "body/limb_ik.hpp"
#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float step_s = 0.38f;
constexpr float step_height_m = 0.022f;
constexpr float furthest_out_m = 0.13f;
constexpr float highest_heel_rad = radians(-30);

/// Where the knee is for that ankle, unless the seat's edge holds it higher.
Vec3 knee_for(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat, Side side,
              Transform ankle, Pose& pose) {
  const Vec3 hip = pose[Joint::hips] * skeleton.local[joint(side, Limb::upper_leg)].position;
  // The knee stays as soft as the gait keeps it.
  ankle.position = hip + clamp_length(ankle.position - hip, 0.9985f * leg_length_m(skeleton));
  solve_leg(skeleton, pose, side, ankle, ankle.rotation);
  const Vec3 on_seat = seat.place.inverse() * hip;
  const Vec3 thigh =
      seat.place.rotation.conjugate() * (pose[joint(side, Limb::lower_leg)].position - hip);
  const float too_steep_rad = std::atan2(-thigh.y(), -thigh.z()) -
                              build.steepest_thigh_rad(on_seat.y(), on_seat.z() + seat.edge_m);
  return hip + seat.place.rotation * (about_x(std::max(too_steep_rad, 0.0f)) * thigh);
}

void pose_leg(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat, Side side,
              const Transform& print, Pose& pose) {
  const float shin_m = skeleton.length_to(joint(side, Limb::foot));
  Transform ankle;
  Vec3 knee;
  const auto short_m = [&](float pitch_rad) {
    ankle = rolled_ankle(skeleton, print, pitch_rad);
    knee = knee_for(skeleton, build, seat, side, ankle, pose);
    return (ankle.position - knee).norm() - shin_m - 1e-4f;
  };
  if (short_m(0) > 0) {
    float low_rad = 0;
    float high_rad = highest_heel_rad;
    for (int halving = 0; halving < 10; ++halving) {
      const float middle_rad = (low_rad + high_rad) / 2;
      (short_m(middle_rad) > 0 ? low_rad : high_rad) = middle_rad;
    }
    const float hanging_m = std::max(short_m(high_rad), 0.0f);
    ankle.position += (knee - ankle.position).normalized() * hanging_m;
    const float loose = smoothstep(0, 0.06f, hanging_m);
    ankle.rotation = slerp(ankle.rotation, print.rotation * about_x(radians(-20)), loose);
    solve_leg(skeleton, pose, side, ankle, slerp(print.rotation, ankle.rotation, loose));
  } else {
    solve_leg(skeleton, pose, side, ankle, print.rotation);
  }
}

/// How far ahead of its print a foot can go and still be flat on the floor.
float slack_m(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat,
              const Transform& print) {
  const float over_m = build.hips_over_m();
  const Vec3 knee = up() * over_m + about_x(-build.steepest_thigh_rad(over_m, seat.edge_m)) *
                                        forward() * build.thigh_m;
  const Vec3 shin = seat.place.inverse() * rolled_ankle(skeleton, print, 0).position - knee;
  const float shin_m = skeleton.length_to(joint(left, Limb::foot));
  const float across_m2 = shin_m * shin_m - shin.y() * shin.y();
  return across_m2 > 0 ? std::sqrt(across_m2) + shin.z() : 0;
}

/// How far ahead of its print a foot can go before toes or shin meet something.
float room_ahead_m(const Skeleton& skeleton, Surfaces round, const Transform& print) {
  constexpr float stride_m = 0.03f;
  const auto is_clear = [&](float out_m) {
    const auto at = [&](float y, float z) -> Vec3 {
      return print * Vec3(Vec3(0, y, z) * skeleton.scale + forward() * out_m);
    };
    return !nearest(round, {at(0.08f, -0.16f), 0.05f * skeleton.scale}, 0) &&
           !nearest(round, {at(0.28f, -0.04f), 0.1f * skeleton.scale}, 0);
  };
  float room_m = 0;
  while (room_m < furthest_out_m * skeleton.scale && is_clear(room_m + stride_m))
    room_m += stride_m;
  return room_m;
}

}  // namespace

SeatedLegs::SeatedLegs(const Transform& stance, const std::array<Transform, 2>& prints)
    : stance_(stance), prints_(prints) {}

void SeatedLegs::step(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat,
                      Surfaces round, bool at_ease, Random& random) {
  if (stepping_) {
    auto& [side, from, to, elapsed_s] = *stepping_;
    elapsed_s += tick_s;
    const float t = saturate(elapsed_s / step_s);
    prints_[side] = mix(from, to, smoothstep(0.15f, 0.85f, t));
    prints_[side].position.y() += step_height_m * smoothstep(0.5f, 0.1f, std::abs(t - 0.5f));
    if (t == 1) stepping_.reset();
    return;
  }
  const Side side = at_ease || out_[other(last_moved_)] ? other(last_moved_) : last_moved_;
  const bool is_due = at_ease ? (until_step_s_ -= tick_s) < 0 : out_[side];
  if (!is_due) return;

  Transform to = print_under(skeleton, side, stance_, 0);
  float out_m = 0;
  if (at_ease) {
    out_m = std::clamp(slack_m(skeleton, build, seat, to), 0.0f, furthest_out_m * skeleton.scale) *
            random.uniform(0.2f, 1);
    out_m = std::min(out_m, room_ahead_m(skeleton, round, to));
    to = to * Transform{forward() * out_m, about_y(-sign(side) * radians(random.uniform(-2, 6)))};
    // On sitting down she puts both feet right.
    until_step_s_ = ++steps_ == 1 ? 0.2f : random.uniform(5, 12);
  }
  stepping_ = {side, prints_[side], to};
  out_[side] = out_m > 0.03f;
  last_moved_ = side;
}

void SeatedLegs::pose(const Skeleton& skeleton, const SeatedBuild& build, const Seat& seat,
                      Pose& pose) const {
  for (const Side side : sides) pose_leg(skeleton, build, seat, side, prints_[side], pose);
}

}  // namespace umwelt
