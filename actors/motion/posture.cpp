#include "actors/motion/posture.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {

void pose_trunk(const Skeleton& skeleton, const Transform& ground, const Posture& posture,
                Pose& pose) {
  // The hips go back as the trunk goes forward, which keeps the weight over the feet.
  const float setback_m =
      0.11f * skeleton.scale * std::sin(posture.lean_rad) + 0.2f * posture.crouch_m;
  const auto turned = [&](float lean_share, float twist_share, float pelvis_share) -> Quat {
    return ground.rotation * about_x(-posture.lean_rad * lean_share) *
           about_y(posture.twist_rad * twist_share + posture.pelvis_yaw_rad * pelvis_share) *
           about_z(posture.pelvis_roll_rad * pelvis_share);
  };
  const Vec3 hips = skeleton.rest[Joint::hips].position;
  pose[Joint::hips] = {
      ground * Vec3(hips + Vec3(posture.sway_m, -posture.crouch_m - posture.sink_m, setback_m)),
      turned(0.6f, 0.15f, 1)};
  // The shoulders swing against the pelvis.
  attach(skeleton, pose, Joint::spine, turned(0.8f, 0.4f, 0.35f));
  attach(skeleton, pose, Joint::chest,
         turned(0.97f, 0.75f, -0.2f) * about_x(radians(0.5f) * posture.breath));
  attach(skeleton, pose, Joint::upper_chest,
         turned(1.1f, 1, -0.45f) * about_x(radians(0.8f) * posture.breath));
}

Posture posture_to_reach(const Skeleton& skeleton, const Transform& ground, Side side,
                         const Vec3& wrist) {
  constexpr float lean_step_rad = radians(6);
  constexpr int lean_steps = 13;
  const Vec3 local = ground.inverse() * wrist / skeleton.scale;
  const float stretch = smoothstep(0.25f, 0.6f, horizontal(local).norm());
  Posture posture;
  posture.crouch_m = std::clamp(0.85f * (0.72f - local.y()), 0.0f, 0.5f) * skeleton.scale;
  const float bearing_rad = std::clamp(yaw_of(local), -1.0f, 1.0f);
  posture.twist_rad = stretch * (sign(side) * radians(14) + 0.3f * bearing_rad);

  const Vec3 shoulder = skeleton.rest[joint(side, Limb::upper_arm)].position -
                        skeleton.rest[Joint::upper_chest].position;
  Pose pose;
  const auto shortfall_m = [&](float lean_rad) {
    posture.lean_rad = lean_rad;
    pose_trunk(skeleton, ground, posture, pose);
    return (wrist - pose[Joint::upper_chest] * shoulder).norm() - 0.93f * arm_length_m(skeleton);
  };
  float lean_rad = 0;
  float short_m = shortfall_m(0);
  for (int step = 0; step < lean_steps && short_m > 0; ++step) {
    const float next_m = shortfall_m(lean_rad + lean_step_rad);
    if (next_m >= short_m) break;
    lean_rad += lean_step_rad * std::min(short_m / (short_m - next_m), 1.0f);
    short_m = next_m;
  }
  posture.lean_rad = lean_rad;
  return posture;
}

}  // namespace umwelt
