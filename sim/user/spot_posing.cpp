#include "sim/user/spot_posing.hpp"

#include "actors/motion/gaze.hpp"
#include "body/clip/limbs.hpp"
#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

/// How much longer or shorter the trunk gets before the hips give way.
constexpr float trunk_give = 0.05f;
constexpr std::array back{Joint::spine, Joint::chest, Joint::upper_chest};

/// Turns a limb about the line through its ends, so that its elbow or knee points toward `goal`.
void swivel(Pose& pose, Joint limb, const Vec3& goal, float share) {
  const Vec3 root = pose[limb].position;
  const Vec3 line = (pose[end_of(limb)].position - root).normalized();
  const Vec3 bulge = line.cross(pose[limb].rotation * hinge_of(limb));
  // A straight limb's middle says nothing of the way that it points, so there it stays as it is.
  const Vec3 wanted = goal - root + bulge * 0.02f;
  const Quat turn =
      about(line, share * std::atan2(line.dot(bulge.cross(wanted)), bulge.dot(wanted)));
  for (const Joint turned : {limb, middle_of(limb)}) {
    pose[turned] = {root + turn * (pose[turned].position - root), turn * pose[turned].rotation};
  }
}

}  // namespace

float follow_with_trunk(const Skeleton& skeleton, const KeptSpots& spots, const Transform& eyes,
                        Pose& pose) {
  const float hips_trust = spots[hips_spot].trust;
  const float trust = std::max(hips_trust, spots[chest_spot].trust);
  if (trust == 0) return 1;

  const Transform hips = spots.or_else(hips_spot, pose[Joint::hips]);
  Transform chest = pose[Joint::upper_chest];
  // With no tracker of its own, it is turned somewhere between the hips and the head.
  chest.rotation = slerp(chest.rotation, slerp(hips.rotation, eyes.rotation, 0.3f), hips_trust);
  chest = spots.or_else(chest_spot, chest);
  pose[Joint::hips] = hips;
  for (std::size_t i = 0; i < back.size(); ++i) {
    const Quat bent = slerp(hips.rotation, chest.rotation, static_cast<float>(i + 1) / back.size());
    attach(skeleton, pose, back[i], slerp(pose[back[i]].rotation, bent, trust));
  }
  pose_head(skeleton, pose, eyes.rotation);

  const auto shortfall = [&]() -> Vec3 { return eyes.position - between_eyes(pose).position; };
  const Vec3 has = pose[Joint::head].position - hips.position;
  const Vec3 needs = has + shortfall();
  const float ratio = needs.norm() / has.norm();
  if (hips_trust > 0 && ratio > 0.1f) {
    const Quat swing = slerp(Quat::Identity(), rotation_between(has, needs), hips_trust);
    const float stretch = 1 + hips_trust * std::clamp(ratio - 1, -trunk_give, trunk_give);
    for (const Joint which : {Joint::spine, Joint::chest, Joint::upper_chest, Joint::neck}) {
      pose[which] = {hips.position + swing * (pose[which].position - hips.position) * stretch,
                     swing * pose[which].rotation};
    }
    pose[Joint::head].position = hips.position + swing * has * stretch;
    for (const Side side : sides) attach_turned(skeleton, pose, joint(side, Limb::eye));
  }
  const Vec3 shift = shortfall();
  for (Transform& frame : pose.joints) frame.position += shift;
  return ratio;
}

void follow_with_leg(const Skeleton& skeleton, const KeptSpots& spots, Side side, float floor_y,
                     Pose& pose) {
  const KeptSpots::Spot& knee = spots[knee_spot(side)];
  if (knee.trust == 0 && spots[foot_spot(side)].trust == 0) return;
  const Joint foot = joint(side, Limb::foot);
  const Transform below_knee = knee.frame * skeleton.local[foot];
  Transform ankle = spots.or_else(foot_spot(side), mix(pose[foot], below_knee, knee.trust));
  ankle.position.y() = std::max(ankle.position.y(), floor_y + skeleton.rest[foot].position.y());
  solve_leg(skeleton, pose, side, ankle, ankle.rotation);
  // A knee points along its shin's -Z, which holds even when the leg is straight.
  swivel(pose, joint(side, Limb::upper_leg), knee.frame * Vec3(forward() * 0.08f), knee.trust);
}

void follow_with_elbow(const KeptSpots& spots, Side side, Pose& pose) {
  const auto& [frame, trust] = spots[elbow_spot(side)];
  if (trust > 0) swivel(pose, joint(side, Limb::upper_arm), frame.position, trust);
}

}  // namespace umwelt
