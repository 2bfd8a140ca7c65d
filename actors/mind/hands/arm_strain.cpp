#include "actors/mind/hands/arm_strain.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {

ArmStrain::ArmStrain(const Skeleton& skeleton, const Transform& ground, const WristGoals& wrists)
    : skeleton_(&skeleton) {
  WristGoals local;
  for (const Side side : sides) {
    if (wrists[side]) local[side] = ground.inverse() * *wrists[side];
  }
  const Posture posture = posture_to_reach(skeleton, local);
  lean_rad_ = posture.lean_rad;
  pose_trunk(skeleton, ground, posture, pose_);
}

float ArmStrain::stretch(Side side, const Transform& wrist) const {
  const float span_m = (wrist.position - pose_[joint(side, Limb::upper_arm)].position).norm();
  return std::max(span_m / arm_length_m(*skeleton_) - 0.92f, 0.0f);
}

std::optional<float> ArmStrain::roughly(const Wrists& wrists) {
  // A wrist bends back further than it bends sideways. The forearm has taken half of the roll.
  const Vec3 easy_rad(radians(45), radians(28), radians(55));
  float sum = 0;
  float arms = 0;
  for (const Side side : sides) {
    if (!wrists[side]) continue;
    solve_arm(*skeleton_, pose_, side, *wrists[side]);
    if (!limit_wrist(pose_, side)) return std::nullopt;
    const Vec3 angles = rotation_vector(pose_[joint(side, Limb::lower_arm)].rotation.conjugate() *
                                        wrists[side]->rotation);
    sum += (angles - Vec3(radians(10), 0, 0)).cwiseQuotient(easy_rad).squaredNorm() +
           2 * stretch(side, *wrists[side]);
    const float elbow_raised_m = pose_[joint(side, Limb::lower_arm)].position.y() -
                                 pose_[joint(side, Limb::upper_arm)].position.y();
    sum += 3 * smoothstep(-0.08f, 0.15f, elbow_raised_m);
    ++arms;
  }
  return sum / arms + lean_rad_;
}

std::optional<float> ArmStrain::exactly(const Skeleton& skeleton, const Transform& ground,
                                        const Wrists& wrists, Surfaces obstacles) {
  WristGoals goals;
  for (const Side side : sides) {
    if (wrists[side]) goals[side] = wrists[side]->position;
  }
  ArmStrain arms(skeleton, ground, goals);
  std::optional<float> strain = arms.roughly(wrists);
  for (const Side side : sides) {
    if (!wrists[side]) continue;
    if (!strain || arms.stretch(side, *wrists[side]) > 0.04f) return std::nullopt;
    const Vec3& elbow = arms.pose_[joint(side, Limb::lower_arm)].position;
    const Vec3 forearm = elbow - wrists[side]->position;
    if (cast(obstacles, wrists[side]->position, forearm.normalized(), forearm.norm())) *strain += 4;
    const Vec3& shoulder = arms.pose_[joint(side, Limb::upper_arm)].position;
    for (const Sphere& flesh :
         {Sphere{elbow - 0.75f * forearm, 0.028f}, Sphere{elbow - 0.4f * forearm, 0.034f},
          Sphere{elbow, 0.04f}, Sphere{mix(elbow, shoulder, 0.4f), 0.04f}}) {
      if (const auto sunk = nearest(obstacles, flesh, 0)) *strain -= sunk->gap_m / 0.015f;
    }
  }
  return strain;
}

}  // namespace umwelt
