#include "actors/motion/gait/feet.hpp"

#include "actors/motion/gait/swing.hpp"

namespace umwelt {
namespace {

/// How far the body has left the foot behind: 1 is as far as a leg will trail.
float trail(const Skeleton& skeleton, const Foot& foot, const Travel& travel) {
  return -(foot.print.inverse() * travel.position).z() / (0.52f * skeleton.scale);
}

/// As `trail`, in whichever direction the body is leaving it. A leg stretches less to the side.
float strain(const Skeleton& skeleton, const Foot& foot, const Travel& travel) {
  if (foot.swing || horizontal(travel.position - foot.print.position).dot(travel.velocity_mps) <= 0)
    return 0;
  const float aside_m = (foot.print.inverse() * travel.position).x();
  const float along = trail(skeleton, foot, travel);
  return std::hypot(along < 0 ? 1.4f * along : along, aside_m / (0.36f * skeleton.scale));
}

void stand(const Skeleton& skeleton, Foot& foot, const Travel& travel, const Pace& pace) {
  // The heel rises as the curve has it, or sooner if the leg is running out of length.
  const float behind = saturate((trail(skeleton, foot, travel) - 0.35f) / 0.65f);
  const float below = smoothstep(0.04f, 0.2f, travel.position.y() - foot.print.position.y());
  const float needed_rad = -std::max(radians(58) * behind * std::sqrt(behind), radians(35) * below);
  const float wanted_rad = standing_pitch_rad(pace, foot.stage);
  constexpr float roll_radps = radians(600);
  const float goal_rad = needed_rad < 0 ? std::min(wanted_rad, needed_rad) : wanted_rad;
  foot.pitch_rad +=
      std::clamp(goal_rad - foot.pitch_rad, -roll_radps * tick_s, roll_radps * tick_s / 2);
  foot.ankle = rolled_ankle(skeleton, foot.print, foot.pitch_rad);
  foot.toes = foot.print.rotation * about_x(std::max(foot.pitch_rad, 0.0f));
}

Foot standing_on(const Skeleton& skeleton, const Transform& print) {
  return {print, rolled_ankle(skeleton, print, 0), print.rotation};
}

}  // namespace

float standing_pitch_rad(const Pace& pace, float stage) {
  const float by_curve_rad = pace.at(Curve::foot, stage) * pace.striding;
  // In between, the foot is quite flat; a recorded one only seems not to be.
  return stage < 0.35f ? std::max(by_curve_rad, 0.0f) * smoothstep(0.3f, 0.1f, stage)
                       : std::min(by_curve_rad, 0.0f) * smoothstep(0.35f, 0.7f, stage);
}

Feet::Feet(const Skeleton& skeleton, const Transform& ground) {
  for (const Side side : sides)
    feet_[side] = standing_on(skeleton, print_under(skeleton, side, ground, 0));
}

Feet::Feet(const Skeleton& skeleton, const Pose& pose, float ground_y) {
  for (const Side side : sides) {
    const Transform& ankle = pose[joint(side, Limb::foot)];
    const float yaw_rad = yaw_of(ankle.rotation * Vec3::UnitX()) + pi / 2;
    feet_[side] =
        standing_on(skeleton, {horizontal(ankle.position) + up() * ground_y, about_y(yaw_rad)});
  }
}

void Feet::step(const Skeleton& skeleton, const Travel& travel, const Pace& pace,
                Surfaces terrain) {
  for (Foot& foot : feet_) foot.lands = false;
  if (standing_) start(skeleton, travel, pace);
  if (!standing_) keep_time(skeleton, travel, pace);
  for (const Side side : sides) {
    Foot& foot = feet_[side];
    if (!foot.swing) {
      foot.stage = std::min(foot.phase / pace.stance_share, 1.0f);
      stand(skeleton, foot, travel, pace);
      continue;
    }
    foot.stage = 1 + saturate((foot.phase - foot.swing->from_phase) / (1 - foot.swing->from_phase));
    aim(skeleton, travel, pace, terrain, side);
    swing(skeleton, pace, terrain, foot);
    if (foot.phase < 1) continue;
    foot.phase -= 1;
    foot.swing.reset();
    foot.lands = true;
  }
}

void Feet::fit_knees(const Skeleton& skeleton, const Pace& pace, const Transform& hips,
                     float share) {
  for (const Side side : sides) {
    Foot& foot = feet_[side];
    const Vec3 hip = hips * skeleton.local[joint(side, Limb::upper_leg)].position;
    const float span_m = pace.leg_span_m(skeleton, foot.stage);
    const auto too_long_m = [&] {
      return std::max((foot.ankle.position - hip).norm() - span_m, 0.0f);
    };
    if (foot.swing) {
      const float freedom = smoothstep(2, 1.78f, foot.stage);
      foot.ankle.position -=
          (foot.ankle.position - hip).normalized() * (too_long_m() * freedom * share);
      continue;
    }
    // A trailing leg gains length by raising its heel, and loses it by keeping it down.
    const float freedom = share * smoothstep(0.45f, 0.65f, foot.stage);
    if (freedom == 0 || foot.pitch_rad > 0) continue;
    float lowest_rad = std::min(foot.pitch_rad + radians(6) * freedom, 0.0f);
    float highest_rad = std::max(foot.pitch_rad - radians(10) * freedom, radians(-64));
    for (int halving = 0; halving < 8; ++halving) {
      foot.pitch_rad = (lowest_rad + highest_rad) / 2;
      foot.ankle = rolled_ankle(skeleton, foot.print, foot.pitch_rad);
      (too_long_m() > 0 ? lowest_rad : highest_rad) = foot.pitch_rad;
    }
  }
}

std::array<float, 2> Feet::misplacement(const Skeleton& skeleton, const Travel& travel,
                                        const Transform& coming) const {
  std::array<float, 2> misplaced{};
  for (const Side side : sides) {
    const Transform home =
        print_under(skeleton, side, coming * Transform{travel.stance_m[side]}, 0);
    const Transform& print = feet_[side].print;
    const float turn_rad = yaw_of(home.rotation.conjugate() * (print.rotation * forward()));
    // Where a stair put a foot, it may stay.
    const float slack_m = on_stairs_ ? 0.2f : 0.07f;
    misplaced[side] = std::max(horizontal(home.position - print.position).norm() / slack_m,
                               std::abs(turn_rad) / radians(22));
  }
  return misplaced;
}

void Feet::start(const Skeleton& skeleton, const Travel& travel, const Pace& pace) {
  const Transform coming = travel.ground_in(pace.swing_s());
  const std::array<float, 2> misplaced = misplacement(skeleton, travel, coming);
  if (std::max(misplaced[left], misplaced[right]) < 1) return;
  // Lead with the foot on the side that the body is going or turning to.
  const Transform change = travel.ground().inverse() * coming;
  const float rightward = change.position.x() / 0.07f - yaw_of(change.rotation * forward()) / 0.3f;
  const Side lead = misplaced[right] - misplaced[left] + rightward > 0 ? right : left;
  feet_[lead].phase = pace.stance_share;
  feet_[other(lead)].phase = std::max(pace.stance_share - 0.5f, 0.0f);
  standing_ = false;
}

void Feet::keep_time(const Skeleton& skeleton, const Travel& travel, const Pace& pace) {
  // A step hurries if the other leg is about to run out of length.
  const float most_strain =
      std::max(strain(skeleton, feet_[left], travel), strain(skeleton, feet_[right], travel));
  float haste = 1 + pace.unsteady * (1 - pace.running) * smoothstep(0.7f, 1, most_strain);
  // Where treads set the step's length, its time gives, or the body would leave the feet behind.
  haste *= std::clamp(1 + short_of_place_m_ / 0.16f, 0.65f, 1.8f);
  for (Foot& foot : feet_) foot.phase += haste * tick_s / pace.cycle_s;

  for (const Side side : sides) {
    Foot& foot = feet_[side];
    const Foot& partner = feet_[other(side)];
    const bool spent = foot.phase > 0.5f && !partner.swing && strain(skeleton, foot, travel) > 1;
    if (foot.swing || (foot.phase < pace.stance_share && !spent)) continue;
    if (!partner.swing && pace.speed_mps < 0.3f) {
      const auto misplaced = misplacement(skeleton, travel, travel.ground_in(pace.swing_s()));
      standing_ = misplaced[side] < 0.5f || std::max(misplaced[left], misplaced[right]) < 1;
      if (standing_) return;
    }
    foot.swing = {foot.print, foot.pitch_rad, std::min(foot.phase, 0.8f)};
  }
}

void Feet::aim(const Skeleton& skeleton, const Travel& travel, const Pace& pace, Surfaces terrain,
               Side side) {
  Foot& foot = feet_[side];
  // It lands where the body will be two fifths of the way through standing on it.
  const float lead_s = std::min(mix(0.395f, 0.3f, pace.climbing) * pace.stance_s(),
                                0.39f * skeleton.scale / std::max(pace.speed_mps, 0.1f));
  const Transform there = travel.ground_in(std::max(1 - foot.phase, 0.0f) * pace.cycle_s + lead_s);
  const Transform wanted = clear_of(
      feet_[other(side)].print, side,
      print_under(skeleton, side, there * Transform{travel.stance_m[side]}, pace.speed_mps),
      skeleton.scale);
  // A late change of mind has to wait for the next step.
  const float t = foot.stage - 1;
  const float pliancy = t < 0.1f ? 1 : 0.3f * smoothstep(0.9f, 0.55f, t);
  const Transform laid = laid_on(terrain, wanted, foot.swing->from.position.y(),
                                 feet_[other(side)].print.position, skeleton.scale);
  short_of_place_m_ = (wanted.inverse() * laid.position).z();
  on_stairs_ = std::abs(short_of_place_m_) > 0.01f;
  // A foot that is bound for one tread does not settle for the edge between it and the next.
  if (t < 0.1f || std::abs(laid.position.y() - foot.print.position.y()) < 0.06f) {
    foot.print = mix(foot.print, laid, pliancy);
  }
}

}  // namespace umwelt
