#include "actors/motion/gait/step_poses.hpp"

namespace umwelt {
namespace {

constexpr float gravity_mps2 = 9.81f;

/// The cubic between two places that has these velocities at them.
Vec3 glide(const Vec3& from, const Vec3& from_mps, const Vec3& to, const Vec3& to_mps, float span_s,
           float at_s) {
  const float t = saturate(at_s / span_s);
  return mix(from, to, smoothstep(0, 1, t)) +
         (from_mps * (1 - t) - to_mps * t) * (span_s * t * (1 - t));
}

/// From 0 up to 1 at `peak` and down again, flat at all three.
float bump(float from, float peak, float to, float x) {
  return smoothstep(from, peak, x) * smoothstep(to, peak, x);
}

float yaw_between(const std::array<Transform, 2>& prints) {
  return yaw_of(prints[left].rotation * forward() + prints[right].rotation * forward());
}

float turned(const StepStart& start, const PlannedStep& step, float share) {
  return start.yaw_rad + wrap_angle(yaw_between(step.prints) - start.yaw_rad) * share;
}

void plant(const Skeleton& skeleton, Side side, const Transform& print, float pitch_rad,
           StepPose& pose) {
  pose.ankles[side] = rolled_ankle(skeleton, print, pitch_rad);
  pose.toes[side] = print.rotation;
}

/// A heel rises as the body leaves its foot behind or below.
float heel_lift_rad(const Skeleton& skeleton, const Transform& print, const Vec3& body) {
  const Vec3 away = print.inverse() * body / skeleton.scale;
  return -radians(48) * smoothstep(0.26f, 0.62f, -away.z());
}

/// The swinging foot, from 0 as it lifts to 1 as it lands.
void swing_foot(const Skeleton& skeleton, const Transform& from, float from_pitch_rad,
                const PlannedStep& step, float t, StepPose& pose) {
  const Side side = step.side;
  const Transform& to = step.prints[side];
  // The higher the way is at either end, the more the foot goes straight up or down there.
  const float up_first = smoothstep(0.03f, 0.3f, step.clear_y - from.position.y());
  const float down_last = smoothstep(0.03f, 0.3f, step.clear_y - to.position.y());
  const float along = mix(smoothstep(0.27f * up_first, 1 - 0.2f * down_last, t),
                          smoothstep(0, 0.45f, t), step.run_up * up_first);
  const float top_y = std::max({step.clear_y, from.position.y(), to.position.y()}) +
                      mix(0.045f, 0.085f, std::max(up_first, down_last));
  Transform print = mix(from, to, along);
  print.position.y() = t < 0.5f ? mix(from.position.y(), top_y, smoothstep(0, 0.5f, t))
                                : mix(top_y, to.position.y(), smoothstep(0.5f, 1, t));
  // It goes round the standing ankle.
  const Vec3& standing = step.prints[other(side)].position;
  const Vec3 outward = heading(pose.yaw_rad - pi / 2) * sign(side);
  const Vec3 passing = closest_on_segment(from.position, to.position, standing) - standing;
  const float tight_m =
      horizontal(passing).norm() < 0.2f ? 0.13f * skeleton.scale - passing.dot(outward) : 0;
  print.position += outward * (std::max(tight_m, 0.0f) * 4 * along * (1 - along));

  const float pitch_rad =
      (from_pitch_rad - radians(22) * bump(0, 0.25f, 0.7f, t)) * smoothstep(0.85f, 0.2f, t) +
      pose.tiptoe_rad[side] * smoothstep(0.55f, 0.9f, t);
  pose.ankles[side] = rolled_ankle(skeleton, print, pitch_rad);
  pose.toes[side] = print.rotation * about_x(0.6f * pitch_rad * bump(0, 0.4f, 1, t));
  pose.down[side] = t >= 1;
}

/// Where the body is over two prints: nearer the lower, whose leg has less to spare.
Vec3 balanced_over(const std::array<Transform, 2>& prints) {
  const float rise_m = prints[right].position.y() - prints[left].position.y();
  Vec3 ground = mix(prints[left].position, prints[right].position,
                    0.5f - std::clamp(0.45f * rise_m, -0.3f, 0.3f));
  ground.y() = std::min(prints[left].position.y(), prints[right].position.y());
  return ground;
}

}  // namespace

StepPose striding(const Skeleton& skeleton, const StepStart& start, const PlannedStep& step,
                  float at_s) {
  const Side side = step.side;
  const Transform& from = start.prints[side];
  const Transform& standing = step.prints[other(side)];
  const float t = saturate(at_s / step.seconds);
  // A foot that is already up on its ball leaves the ground sooner.
  const float lifts_at =
      mix(0.14f, 0.04f, smoothstep(0, -radians(25), start.pitch_rad[side])) / step.seconds;
  const Vec3 end = balanced_over(step.prints);
  const auto body_at = [&](float share) -> Vec3 {
    return glide(start.ground, horizontal(start.velocity_mps), end, step.onward_mps, step.seconds,
                 share * step.seconds);
  };
  StepPose pose{body_at(t), turned(start, step, smoothstep(0, 1, t))};
  // The weight goes over the standing foot, and the more so the slower the step.
  const Vec3 sideways = heading(yaw_between(step.prints) - pi / 2);
  pose.ground +=
      sideways * (sideways.dot(standing.position - body_at(0.5f)) * bump(0, 0.45f, 1, t) *
                  mix(0.3f, 0.8f, smoothstep(0.6f, 1.1f, step.seconds)));

  // Over a hurdle she reaches down with her toes. Lowering her hips would bend the other knee into
  // it.
  const float hurdling = step.feat == Feat::step_over ? saturate(step.measure_m / 0.5f) : 0;
  const bool trails =
      step.run_up * horizontal(step.prints[side].position - from.position).norm() + 0.2f <
      (standing.inverse() * from.position).z();
  if (!trails) pose.tiptoe_rad[side] = -radians(42) * smoothstep(0.4f, 0.9f, hurdling);

  // The hips wait for a trailing knee to come up.
  if (trails)
    pose.ground -=
        horizontal(body_at(0.25f) - start.ground) * (0.5f * hurdling * bump(0, 0.25f, 0.75f, t));

  // To be lifted by that leg, it must be right over it.
  const float to_heave_m = standing.position.y() - from.position.y();
  pose.ground += horizontal(standing.position - body_at(0.4f)) *
                 (0.7f * smoothstep(0.2f, 0.6f, to_heave_m) * bump(0, 0.45f, 1, t));

  const float rolling_rad = start.pitch_rad[other(side)] *
                            smoothstep(start.pitch_rad[other(side)] > 0 ? 0.1f : 0.45f, 0, at_s);
  plant(skeleton, other(side), standing,
        heel_lift_rad(skeleton, standing, body_at(t)) + rolling_rad, pose);
  const float heel_rad = std::min(heel_lift_rad(skeleton, from, body_at(std::min(t, lifts_at))),
                                  start.pitch_rad[side]);
  if (t < lifts_at) {
    plant(skeleton, side, from, heel_rad, pose);
  } else {
    swing_foot(skeleton, from, heel_rad, step, (t - lifts_at) / (1 - lifts_at), pose);
  }

  const float to_climb_m = step.prints[side].position.y() - standing.position.y();
  const float climbing = std::max(smoothstep(0.1f, 0.8f, to_climb_m) * smoothstep(0.15f, 0.8f, t),
                                  smoothstep(0.1f, 0.8f, to_heave_m) * smoothstep(0.85f, 0.3f, t));
  // A trailing knee would hang in the way, so it goes out to the side, as a hurdler's does.
  const float splay = smoothstep(0.15f, 0.45f, step.clear_y - from.position.y()) *
                      smoothstep(0, trails ? 0.2f : 0.3f, t) * smoothstep(0.95f, 0.55f, t);
  pose.splay_rad[side] = radians(trails ? 70 : 20) * splay;
  if (trails)
    pose.ankles[side].position += (sideways * (0.14f * sign(side)) -
                                   heading(pose.yaw_rad) * (0.1f * smoothstep(0.7f, 0.3f, t))) *
                                  (splay * smoothstep(lifts_at, 0.45f, t));
  pose.lean_rad = radians(5 + 52 * climbing + 10 * hurdling);
  pose.leaning_on_hands =
      (to_climb_m > 0.55f && t > 0.35f) || (to_heave_m > 0.55f && t < 0.15f) ? 1 : 0;
  const float length_m = horizontal(step.prints[side].position - standing.position).norm();
  pose.spread = std::max(hurdling, smoothstep(0.3f, 0.8f, length_m)) * (1 - climbing);
  for (const Side arm : sides) {
    // Each arm goes with the other side's leg.
    const float ahead_m =
        heading(pose.yaw_rad).dot(pose.ankles[other(arm)].position - pose.ankles[arm].position);
    pose.arms[arm] = {0.4f * ahead_m + 0.5f * climbing,
                      radians(25) * pose.spread + 0.5f * climbing};
  }
  return pose;
}

StepPose jumping(const Skeleton& skeleton, const StepStart& start, const PlannedStep& step,
                 float at_s) {
  constexpr float crouch_s = 0.45f;
  constexpr float push_s = 0.22f;
  constexpr float absorb_s = 0.2f;
  const float scale = skeleton.scale;
  const Vec3 from = (start.prints[left].position + start.prints[right].position) / 2;
  const Vec3 to = step.middle();
  const Vec3 onward = horizontal(to - from).normalized();
  const float length_m = horizontal(to - from).norm();
  const float effort = saturate(length_m / (1.5f * scale));

  // These are the hips, less their standing height.
  const Vec3 crouched = from + (onward * 0.03f - up() * (0.1f + 0.14f * effort)) * scale;
  const Vec3 launch = from + (onward * (0.3f * effort + 0.04f) + up() * 0.01f) * scale;
  const Vec3 touch = to - (onward * (0.2f * effort) + up() * 0.09f) * scale;
  const Vec3 squashed =
      to - up() * (scale * (0.14f + 0.12f * effort) + 0.12f * std::max(from.y() - to.y(), 0.0f));
  const float apex_y = std::max(launch.y(), touch.y()) + 0.02f + 0.11f * effort;
  const float rising_mps = std::sqrt(2 * gravity_mps2 * (apex_y - launch.y()));
  const float flight_s =
      (rising_mps + std::sqrt(2 * gravity_mps2 * (apex_y - touch.y()))) / gravity_mps2;
  const Vec3 launch_mps = horizontal(touch - launch) / flight_s + up() * rising_mps;
  const float flown_s = at_s - crouch_s - push_s;
  const float landed_s = flown_s - flight_s;
  const float recover_s = step.seconds - crouch_s - push_s - flight_s - absorb_s;
  const Vec3 still = Vec3::Zero();

  Vec3 hips;
  if (at_s < crouch_s) {
    hips = glide(start.ground, horizontal(start.velocity_mps), crouched, onward * 0.4f, crouch_s,
                 at_s);
  } else if (flown_s < 0) {
    hips = glide(crouched, onward * 0.4f, launch, launch_mps, push_s, at_s - crouch_s);
  } else if (landed_s < 0) {
    hips = launch + launch_mps * flown_s - up() * (gravity_mps2 * flown_s * flown_s / 2);
  } else if (landed_s < absorb_s) {
    hips = glide(touch, launch_mps - up() * (gravity_mps2 * flight_s), squashed, still, absorb_s,
                 landed_s);
  } else {
    hips = glide(squashed, still, to, still, recover_s, landed_s - absorb_s);
  }
  const float t = saturate(flown_s / flight_s);
  StepPose pose{hips, turned(start, step, smoothstep(0, crouch_s + push_s + flight_s, at_s))};
  pose.ground.y() = mix(from.y(), to.y(), t * t);
  pose.sink_m = pose.ground.y() - hips.y();

  const float pitch_rad =
      -radians(50) * smoothstep(-0.6f * push_s, 0, flown_s) * smoothstep(0.95f, 0.3f, t);
  for (const Side side : sides) {
    // In the air the feet go with the hips: from behind them, tucked up, to in front.
    const Transform& left_print = start.prints[side];
    Transform print = mix(left_print, step.prints[side], t);
    if (t > 0 && t < 1) {
      print.position = hips +
                       mix(Vec3(left_print.position - launch),
                           Vec3(step.prints[side].position - touch), smoothstep(0, 1, t)) +
                       up() * (0.16f * effort * scale * 4 * t * (1 - t));
    }
    plant(skeleton, side, print, pitch_rad, pose);
    pose.toes[side] = print.rotation * about_x(pitch_rad * smoothstep(0, 0.3f, t));
    pose.down[side] = t <= 0 || t >= 1;
  }

  // Trunk and arms are asked for a little early, since they follow on springs.
  const float winding =
      smoothstep(0, 0.2f, at_s) * smoothstep(crouch_s + 0.15f, crouch_s - 0.15f, at_s);
  const float reaching =
      smoothstep(crouch_s - 0.15f, crouch_s + 0.15f, at_s) * smoothstep(0.6f, 0, landed_s);
  pose.lean_rad =
      effort * radians(45 * winding + 16 * reaching + 22 * bump(-0.35f, -0.1f, 0.2f, flown_s) +
                       24 * bump(-0.25f, 0.08f, 0.55f, landed_s));
  pose.arms.fill(
      {effort * radians(mix(75, 45, t) * reaching - 75 * winding), radians(30) * reaching});
  pose.spread = 0.6f * reaching;
  return pose;
}

}  // namespace umwelt
