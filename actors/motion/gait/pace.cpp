#include "actors/motion/gait/pace.hpp"

namespace umwelt {
namespace {

constexpr float shuffle_cycle_s = 0.95f;
constexpr float stair_cycle_s = 1.15f;
/// People break into a run at about 2.1 m/s.
constexpr float fastest_walk_mps = 2.0f;
constexpr float slowest_run_mps = 2.3f;

/// The law's stance ends with this much of the cycle on the tips of the toes. Ours ends when the
/// ball of the foot lifts.
constexpr float on_tiptoe_share = 0.052f;

// Boulic, Magnenat-Thalmann and Thalmann (1990).
float boulic_cycle_s(float relative_speed) { return 1.346f / std::sqrt(relative_speed); }
float boulic_stance_s(float cycle_s) { return 0.752f * cycle_s - 0.143f; }

}  // namespace

float Pace::at(Curve curve, float stage) const {
  const float relative_speed = speed_mps / leg_m;
  // A recorded foot is counted as down when it slows, a little before it touches.
  stage += 0.06f * std::abs(1 - stage) * (stage < 1 ? 1 : 1.6f);
  const float walking = gaits->walk.at(curve, stage, relative_speed);
  return running > 0 ? mix(walking, gaits->run.at(curve, stage, relative_speed), running) : walking;
}

float Pace::mean(Curve curve) const {
  return mix(gaits->walk.mean(curve), gaits->run.mean(curve), running);
}

float Pace::leg_span_m(const Skeleton& skeleton, float stage) const {
  // Recorded knees read as bent even when they are straight.
  const float knee_rad = std::max(at(Curve::knee, stage) - radians(13), radians(7.5f));
  const float thigh_m = skeleton.length_to(joint(left, Limb::lower_leg));
  const float shin_m = skeleton.length_to(joint(left, Limb::foot));
  return std::sqrt(thigh_m * thigh_m + shin_m * shin_m + 2 * thigh_m * shin_m * std::cos(knee_rad));
}

Pace pace_of(const Gaits& gaits, const Skeleton& skeleton, const Travel& travel,
             const WalkStyle& style, float climbing) {
  Pace pace{&gaits, style, skeleton.rest[joint(left, Limb::upper_leg)].position.y(),
            travel.velocity_mps.norm()};
  const float forward_mps = travel.velocity_mps.dot(heading(travel.yaw_rad));
  const float straight = smoothstep(0.6f, 0.95f, forward_mps / std::max(pace.speed_mps, 0.01f));
  pace.striding = straight * smoothstep(0.05f, 0.5f, forward_mps) * (1 - 0.6f * climbing);
  pace.climbing = climbing;
  pace.running = smoothstep(fastest_walk_mps, slowest_run_mps, pace.speed_mps);
  pace.unsteady =
      std::max({smoothstep(0.02f, 0.2f, (travel.wanted_velocity_mps - travel.velocity_mps).norm()),
                smoothstep(1.1f, 0.8f, travel.stop_in_m), 1 - straight});

  // The law's cycle grows without end as speed falls, but people start, stop and turn in quick,
  // short steps.
  float cycle_s = boulic_cycle_s(std::max(pace.speed_mps, 0.3f) / pace.leg_m) *
                  style.blend(1, 0.03f, -0.03f, -0.08f);
  const float quick_s = std::min(cycle_s, shuffle_cycle_s * std::sqrt(skeleton.scale));
  cycle_s =
      mix(cycle_s, quick_s, std::max(pace.unsteady, smoothstep(0.45f, 0.25f, pace.speed_mps)));
  // A step to the side cannot pass the other foot, so it must be shorter still.
  const float aside_mps = std::abs(travel.velocity_mps.dot(heading(travel.yaw_rad + pi / 2)));
  cycle_s = std::min(cycle_s, std::max(0.55f * skeleton.scale / std::max(aside_mps, 0.01f), 0.6f));
  cycle_s = mix(cycle_s, stair_cycle_s, climbing);

  const float run_cycle_s = gaits.run.cycle_s * std::sqrt(pace.leg_m);
  const float run_stance_s = std::min(
      0.4f * run_cycle_s, gaits.run.stance_share * gaits.run.cycle_s * gaits.run.relative_speed *
                              pace.leg_m / std::max(pace.speed_mps, 1.0f));
  pace.cycle_s = mix(cycle_s, run_cycle_s, pace.running);
  pace.stance_share = mix(std::max(boulic_stance_s(cycle_s) / cycle_s - on_tiptoe_share, 0.53f),
                          run_stance_s / run_cycle_s, pace.running);
  return pace;
}

}  // namespace umwelt
