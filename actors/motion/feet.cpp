#include "actors/motion/feet.hpp"

namespace umwelt {
namespace {

struct StepTiming {
  float swing_s;
  float both_down_s;
  float stance_s;
};

/// Boulic, Magnenat-Thalmann and Thalmann (1990). Their cycle grows without end as speed falls,
/// so below a stroll it gives way to the quick steps with which people start, stop and turn.
StepTiming step_timing(const Skeleton& skeleton, float speed_mps) {
  constexpr float shuffle_cycle_s = 0.95f;
  const float leg_m = skeleton.rest[joint(left, Limb::upper_leg)].position.y();
  const float walk_cycle_s = 1.346f / std::sqrt(std::max(speed_mps, 0.3f) / leg_m);
  const float cycle_s = mix(shuffle_cycle_s, walk_cycle_s, smoothstep(0.3f, 0.5f, speed_mps));
  const float stance_s = 0.752f * cycle_s - 0.143f;
  return {cycle_s - stance_s, stance_s - cycle_s / 2, stance_s};
}

/// A walk that is starting or ending keeps a brisk beat, and takes short steps.
StepTiming step_timing(const Skeleton& skeleton, const Travel& travel) {
  const float now_mps = travel.velocity_mps.norm();
  const StepTiming steady = step_timing(skeleton, now_mps);
  const StepTiming brisk = step_timing(skeleton, std::max(now_mps, 1.3f));
  const float change_mps = (travel.wanted_velocity_mps - travel.velocity_mps).norm();
  const float t =
      std::max(smoothstep(0.02f, 0.2f, change_mps), smoothstep(1.1f, 0.8f, travel.stop_in_m));
  return {mix(steady.swing_s, std::min(steady.swing_s, brisk.swing_s), t),
          mix(steady.both_down_s, std::min(steady.both_down_s, brisk.both_down_s), t),
          mix(steady.stance_s, std::min(steady.stance_s, brisk.stance_s), t)};
}

/// Where a foot belongs under a body. Feet come closer together at speed.
Transform print_under(const Skeleton& skeleton, Side side, const Transform& ground,
                      float speed_mps) {
  const Vec3 at_rest = horizontal(skeleton.rest[joint(side, Limb::foot)].position);
  const float narrowing = mix(0.92f, 0.62f, smoothstep(0.2f, 1.1f, speed_mps));
  return ground *
         Transform{{at_rest.x() * narrowing, 0, at_rest.z()}, about_y(-sign(side) * radians(5))};
}

/// The ankle of a foot on `print`, rolled by `pitch_rad` without sliding.
Transform rolled_ankle(const Skeleton& skeleton, const Transform& print, float pitch_rad) {
  const Vec3 ankle = up() * skeleton.rest[joint(left, Limb::foot)].position.y();
  Vec3 ball = ankle + skeleton.local[joint(left, Limb::toes)].position;
  ball.x() = 0;
  // The heel is round, so it rolls about a point close under the ankle.
  const Vec3 heel = Vec3(0, 0.04f, 0.02f) * skeleton.scale;
  const Vec3 pivot = pitch_rad < 0 ? ball : heel;
  const Quat roll = about_x(pitch_rad);
  return print * Transform{pivot + roll * (ankle - pivot), roll};
}

/// How far the body has left the foot behind: 1 is as far as a leg will trail.
float trail(const Skeleton& skeleton, const Foot& foot, const Travel& travel) {
  return -(foot.print.inverse() * travel.position).z() / (0.5f * skeleton.scale);
}

/// As `trail`, in whichever direction the body is leaving it. A leg stretches less to the side.
float strain(const Skeleton& skeleton, const Foot& foot, const Travel& travel) {
  if ((travel.position - foot.print.position).dot(travel.velocity_mps) <= 0) return 0;
  const float aside_m = (foot.print.inverse() * travel.position).x();
  return std::hypot(trail(skeleton, foot, travel), aside_m / (0.38f * skeleton.scale));
}

float heel_rise_rad(const Skeleton& skeleton, const Foot& foot, const Travel& travel) {
  const float share = saturate((trail(skeleton, foot, travel) - 0.25f) / 0.75f);
  return radians(60) * share * std::sqrt(share);
}

void stand(const Skeleton& skeleton, Foot& foot, const Travel& travel) {
  constexpr float roll_radps = radians(170);
  const float rise_rad = heel_rise_rad(skeleton, foot, travel);
  foot.pitch_rad +=
      std::clamp(-rise_rad - foot.pitch_rad,
                 -roll_radps * tick_s * (foot.pitch_rad > 0 ? 1.0f : 3.0f), roll_radps * tick_s);
  foot.print.position.y() = travel.position.y();
  foot.ankle = rolled_ankle(skeleton, foot.print, foot.pitch_rad);
  foot.toes = foot.print.rotation * about_x(std::max(foot.pitch_rad, 0.0f));
}

/// Moves a landing place aside until it is clear of the standing foot and on its own side of it.
Transform clear_of(const Transform& standing, Side swinging, Transform print, float scale) {
  Transform local = standing.inverse() * print;
  const float abreast = smoothstep(0.4f, 0.2f, std::abs(local.position.z()) / scale);
  const float least_m = mix(0.0f, 0.12f, abreast) * scale;
  local.position.x() = sign(swinging) * std::max(sign(swinging) * local.position.x(), least_m);
  // A foot turns out much further than in.
  const float out_rad = -sign(swinging) * yaw_of(local.rotation * forward());
  local.rotation = about_y(-sign(swinging) * std::clamp(out_rad, radians(-25), radians(85)));
  print = standing * local;
  print.rotation.normalize();
  return print;
}

}  // namespace

Feet::Feet(const Skeleton& skeleton, const Transform& ground) {
  for (const Side side : sides) {
    feet_[side].print = print_under(skeleton, side, ground, 0);
    stand(skeleton, feet_[side], Travel::standing_on(ground));
  }
}

void Feet::step(const Skeleton& skeleton, const Travel& travel) {
  since_landing_s_ += tick_s;
  for (Foot& foot : feet_) foot.lands = false;
  if (!swing_) {
    if (const auto side = foot_to_lift(skeleton, travel)) {
      const Foot& foot = feet_[*side];
      const float pushed_off = saturate(-foot.pitch_rad / radians(45));
      swing_ = {*side, foot.ankle, foot.pitch_rad, travel.velocity_mps * (0.9f * pushed_off)};
      last_lifted_ = *side;
    }
  }
  for (const Side side : sides) {
    if (!swing_ || swing_->side != side) stand(skeleton, feet_[side], travel);
  }
  if (swing_) swing(skeleton, travel);
}

float Feet::bearing(Side side) const {
  return swing_ && swing_->side == side ? smoothstep(0.6f, 1, swing_->progress) : 1;
}

std::optional<Side> Feet::foot_to_lift(const Skeleton& skeleton, const Travel& travel) const {
  const Side next = other(last_lifted_);
  if (strain(skeleton, feet_[next], travel) > 1) return next;
  const StepTiming timing = step_timing(skeleton, travel);
  if (since_landing_s_ < timing.both_down_s - tick_s / 2) return std::nullopt;

  const Transform coming = travel.ground_in(timing.swing_s);
  std::array<float, 2> misplaced{};  // 1 is as much as a standing person puts up with.
  for (const Side side : sides) {
    const Transform home = print_under(skeleton, side, coming, 0);
    const Transform& print = feet_[side].print;
    misplaced[side] = std::max(horizontal(home.position - print.position).norm() / 0.07f,
                               home.rotation.angularDistance(print.rotation) / radians(22));
  }
  if (std::max(misplaced[left], misplaced[right]) < 1) return std::nullopt;
  if (since_landing_s_ < 2 * timing.both_down_s + 0.1f && misplaced[next] > 0.5f) return next;

  // From standing, lead with the foot on the side that the body is going or turning to.
  const Transform change = travel.ground().inverse() * coming;
  const float rightward = change.position.x() / 0.07f - yaw_of(change.rotation * forward()) / 0.4f;
  return misplaced[right] - misplaced[left] + rightward > 0 ? right : left;
}

void Feet::swing(const Skeleton& skeleton, const Travel& travel) {
  Foot& foot = feet_[swing_->side];
  const StepTiming timing = step_timing(skeleton, travel);
  // The step hurries if the other leg is about to run out of length.
  const float haste =
      1 + smoothstep(0.75f, 1, strain(skeleton, feet_[other(swing_->side)], travel));
  const float t = swing_->progress =
      std::min(swing_->progress + haste * tick_s / timing.swing_s, 1.0f);

  // The foot lands where the body will be two fifths of the way through standing on it.
  const float lead_s = (1 - t) * timing.swing_s + 0.385f * timing.stance_s;
  const Transform aim = clear_of(
      feet_[other(swing_->side)].print, swing_->side,
      print_under(skeleton, swing_->side, travel.ground_in(lead_s), travel.velocity_mps.norm()),
      skeleton.scale);
  // A late change of mind has to wait for the next step.
  const float pliancy = t < 0.1f ? 1 : 0.3f * smoothstep(1, 0.6f, t);
  foot.print = mix(foot.print, aim, pliancy);

  const Vec3 way = foot.print.position - swing_->from.position;
  const float stride = saturate(way.dot(foot.print.rotation * forward()) / skeleton.scale);
  const float landing_pitch_rad = radians(17) * stride;
  const Transform landing = rolled_ankle(skeleton, foot.print, landing_pitch_rad);
  const float eased = smoothstep(0, 1, t);
  const float early_hump = t * (1 - t) * (1 - t);
  foot.ankle.position = mix(swing_->from.position, landing.position, eased) +
                        swing_->launch_mps * (timing.swing_s * early_hump) +
                        up() * skeleton.scale * (0.2f * stride * early_hump + 0.12f * t * (1 - t));
  foot.pitch_rad = mix(swing_->from_pitch_rad, landing_pitch_rad, smoothstep(0.05f, 0.95f, t)) -
                   radians(90) * stride * early_hump * (1 - t);
  const Quat from_flat = swing_->from.rotation * about_x(-swing_->from_pitch_rad);
  const Quat flat = slerp(from_flat, foot.print.rotation, eased);
  foot.ankle.rotation = flat * about_x(foot.pitch_rad);
  foot.toes = flat * about_x(foot.pitch_rad * smoothstep(0, 0.45f, t));

  if (t < 1) return;
  foot.lands = true;
  swing_.reset();
  since_landing_s_ = -tick_s;
}

}  // namespace umwelt
