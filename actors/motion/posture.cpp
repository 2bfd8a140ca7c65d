#include "actors/motion/posture.hpp"

namespace umwelt {
namespace {

/// How much of each turn has been made by some height of the trunk.
struct Shares {
  Joint joint;
  float lean;
  float twist;  ///< And bend.
  float pelvis;
  float upper_back;
};
constexpr std::array<Shares, 4> up_the_spine{{{Joint::hips, 0.6f, 0.15f, 1, 0},
                                              {Joint::spine, 0.8f, 0.4f, 0.5f, 0.1f},
                                              {Joint::chest, 0.97f, 0.75f, 0.1f, 0.55f},
                                              {Joint::upper_chest, 1.1f, 1, -0.15f, 1}}};

}  // namespace

Posture plus(Posture base, const Posture& other, float times) {
  for (float Posture::* measure :
       {&Posture::lean_rad, &Posture::bend_rad, &Posture::twist_rad, &Posture::crouch_m,
        &Posture::setback_m, &Posture::sway_m, &Posture::sink_m, &Posture::slump_rad,
        &Posture::pelvis_yaw_rad, &Posture::pelvis_roll_rad, &Posture::chest_yaw_rad,
        &Posture::breath}) {
    base.*measure += times * other.*measure;
  }
  return base;
}

void pose_trunk(const Skeleton& skeleton, const Transform& ground, const Posture& posture,
                Pose& pose) {
  for (const Shares& share : up_the_spine) {
    const float pitch_rad =
        (radians(0.8f) * posture.breath - posture.slump_rad) * share.upper_back -
        posture.lean_rad * share.lean;
    const float yaw_rad =
        posture.twist_rad * share.twist +
        mix(posture.chest_yaw_rad, posture.pelvis_yaw_rad, std::max(share.pelvis, 0.0f));
    const float roll_rad = posture.bend_rad * share.twist + posture.pelvis_roll_rad * share.pelvis;
    const Quat rotation =
        ground.rotation * about_x(pitch_rad) * about_y(yaw_rad) * about_z(roll_rad);
    if (share.joint == Joint::hips) {
      const Vec3 shift(posture.sway_m, -posture.crouch_m - posture.sink_m, posture.setback_m);
      pose[Joint::hips] = {ground * Vec3(skeleton.rest[Joint::hips].position + shift), rotation};
    } else {
      attach(skeleton, pose, share.joint, rotation);
    }
  }
}

}  // namespace umwelt
