#include "body/clip/calibration.hpp"

#include <optional>

#include "body/clip/limbs.hpp"
#include "body/clip/series.hpp"

namespace umwelt {
namespace {

using Frame = RiggedTake::Frame;

Quat upright_frame(const Vec3& upward, const Vec3& rightward) {
  return look_along(upward.cross(rightward), upward);
}

Vec3 nearest_axis(const Vec3& direction) {
  Eigen::Index axis = 0;
  direction.cwiseAbs().maxCoeff(&axis);
  return Vec3::Unit(axis) * std::copysign(1.0f, direction[axis]);
}

/// The mean of a vector that each frame gives in the world, as a joint's node sees it.
template <class VectorIn>
Vec3 mean_seen_by(const RiggedTake& take, Joint which, VectorIn vector_in) {
  Vec3 sum = Vec3::Zero();
  for (const Frame& frame : take.frames()) {
    sum += take.at(frame, which).rotation.conjugate() * Vec3(vector_in(frame));
  }
  return sum / static_cast<float>(take.frames().size());
}

Vec3 seen_at_zero(const RiggedTake& take, Joint which, const Vec3& vector) {
  return take.at(take.zero, which).rotation.conjugate() * vector;
}

Vec3 bone_to(const RiggedTake& take, const Frame& frame, Joint child) {
  return take.way(frame, parent_of(child), child).normalized();
}

Vec3 trunk_line(const RiggedTake& take, const Frame& frame) {
  return (take.between(frame, Limb::upper_arm) - take.between(frame, Limb::upper_leg)).normalized();
}

/// Toward the middle of the nodes that hang on a joint's, in its frame. Zero if there are none.
Vec3 onward_from(const RiggedTake& take, Joint which) {
  Vec3 sum = Vec3::Zero();
  for (std::size_t node = 0; node < take.zero.size(); ++node) {
    if (take.animation.rig.nodes[node].parent != take.humanoid[which]) continue;
    sum += take.at(take.zero, which).inverse() * take.zero[node].position;
  }
  return sum.normalized();
}

/// The body's axes in the zero pose, if that is someone standing square.
std::optional<Quat> standing_zero_pose(const RiggedTake& take) {
  const Vec3 rightward = take.across(take.zero, Limb::upper_leg);
  const Vec3 trunk = trunk_line(take, take.zero);
  if (rightward.dot(take.across(take.zero, Limb::upper_arm)) < std::cos(radians(20))) return {};
  for (const Side side : sides) {
    const Vec3 leg = take.way(take.zero, joint(side, Limb::foot), joint(side, Limb::upper_leg));
    if (angle_between(leg, trunk) > radians(35)) return {};
  }
  const Vec3 upward =
      (take.between(take.zero, Limb::upper_arm) - take.between(take.zero, Limb::foot)).normalized();
  const Vec3 axis = nearest_axis(upward);
  return upright_frame(angle_between(axis, upward) < radians(15) ? axis : upward, rightward);
}

/// Takes the back to be straight in the frames in which it is most upright.
Quat trunk_from_motion(const RiggedTake& take, Joint which) {
  const auto weight = [&](const Frame& frame) {
    return std::exp(12 * (trunk_line(take, frame).y() - 1));
  };
  const float height = saturate(static_cast<float>(index_of(which)) / 3);
  const Vec3 upward = mean_seen_by(take, which, [&](const Frame& frame) -> Vec3 {
    return trunk_line(take, frame) * weight(frame);
  });
  const Vec3 rightward = mean_seen_by(take, which, [&](const Frame& frame) {
    return mix(take.across(frame, Limb::upper_leg), take.across(frame, Limb::upper_arm), height);
  });
  return upright_frame(upward.normalized(), rightward.normalized());
}

/// A head may be turned for a whole clip, so its mean only chooses among its node's own axes.
/// That the crown lies a little ahead of the neck helps to choose.
Quat head_from_motion(const RiggedTake& take) {
  const Quat mean = trunk_from_motion(take, Joint::head);
  const Vec3 upward = nearest_axis(mean * up());
  const auto level = [&](const Vec3& v) -> Vec3 { return v - upward * upward.dot(v); };
  const Vec3 crown = clamp_length(5 * level(onward_from(take, Joint::head)), 0.8f);
  return look_along(nearest_axis(level(mean * forward()) + crown), upward);
}

/// The hinge of a limb that points `along`, if nothing has twisted it.
Vec3 untwisted_hinge(Side side, Joint limb, const Quat& body, const Vec3& along) {
  if (is_leg(limb)) return rotation_between(body * -up(), along) * (body * -Vec3::UnitX());
  const Vec3 outward = body * Vec3(sign(side), 0, 0);
  return rotation_between(outward, along) * (body * up() * sign(side));
}

Quat limb_from_motion(const RiggedTake& take, Side side, Joint limb, const Quat& parent_axes) {
  const Joint parent = is_leg(limb) ? Joint::hips : Joint::upper_chest;
  const Vec3 hinge = mean_seen_by(take, limb, [&](const Frame& frame) -> Vec3 {
    const Vec3 upper = bone_to(take, frame, middle_of(limb));
    const Vec3 bend = upper.cross(bone_to(take, frame, end_of(limb)));
    const Quat body = take.at(frame, parent).rotation * parent_axes;
    // A slight bend may be an offset of the markers. The guess is for limbs that never bend.
    return bend * bend.norm() + untwisted_hinge(side, limb, body, upper) * 0.03f;
  });
  return bone_frame(limb, seen_at_zero(take, limb, bone_to(take, take.zero, middle_of(limb))),
                    hinge.normalized());
}

/// In the zero pose a palm faces down, or would with the arm raised sideways. If that pose is no
/// one standing, the forearm is at least not twisted in it.
Quat hand_from_zero_pose(const RiggedTake& take, Side side, const std::optional<Quat>& standing,
                         const Quat& upper_arm_axes) {
  const Joint arm = joint(side, Limb::upper_arm);
  const Joint hand = end_of(arm);
  const Vec3 upper = bone_to(take, take.zero, middle_of(arm));
  const Vec3 lower = bone_to(take, take.zero, hand);
  const Vec3 back = standing ? Vec3(untwisted_hinge(side, arm, *standing, upper) * sign(side))
                             : take.at(take.zero, arm).rotation * upper_arm_axes * up();
  return look_along(seen_at_zero(take, hand, lower) * 0.01f + onward_from(take, hand),
                    seen_at_zero(take, hand, rotation_between(upper, lower) * back));
}

/// A foot is flat when its ankle is lowest.
Quat foot_from_motion(const RiggedTake& take, Side side, float leg_m) {
  const Joint foot = joint(side, Limb::foot);
  std::vector<float> heights_m;
  for (const Frame& frame : take.frames()) heights_m.push_back(take.at(frame, foot).position.y());
  const float low_m = quantile(heights_m, 0.1f);
  const Vec3 measured = mean_seen_by(take, foot, [&](const Frame& frame) -> Vec3 {
    const float above_m = std::max(take.at(frame, foot).position.y() - low_m, 0.0f);
    return up() * std::exp(-above_m / (0.01f * leg_m));
  });
  const Vec3 shin = seen_at_zero(take, foot, -bone_to(take, take.zero, foot));
  const Vec3 upward = angle_between(measured, shin) < radians(60) ? measured.normalized() : shin;
  const Vec3 knee_ahead = mean_seen_by(take, foot, [&](const Frame& frame) -> Vec3 {
    return take.across(frame, Limb::upper_leg).cross(bone_to(take, frame, foot));
  });
  const Vec3 ahead = onward_from(take, foot) + 0.01f * knee_ahead;
  return upright_frame(upward, ahead.cross(upward).normalized());
}

}  // namespace

Quat bone_frame(Joint limb, const Vec3& along, const Vec3& hinge) {
  return is_leg(limb) ? upright_frame(-along, -hinge)
                      : look_along(along, hinge * hinge_of(limb).y());
}

Calibration calibrate(const RiggedTake& take, float leg_m) {
  const std::optional<Quat> standing = standing_zero_pose(take);
  Calibration axes;
  axes.fill(Quat::Identity());
  for (int i = 0; i < trunk_joint_count; ++i) {
    const Joint which = joint_at(i);
    if (standing) {
      axes[i] = take.at(take.zero, which).rotation.conjugate() * *standing;
    } else {
      axes[i] = which == Joint::head ? head_from_motion(take) : trunk_from_motion(take, which);
    }
  }
  for (const Side side : sides) {
    const Joint arm = joint(side, Limb::upper_arm);
    const Joint leg = joint(side, Limb::upper_leg);
    axes[index_of(arm)] = limb_from_motion(take, side, arm, axes[index_of(Joint::upper_chest)]);
    axes[index_of(leg)] = limb_from_motion(take, side, leg, axes[index_of(Joint::hips)]);
    axes[index_of(end_of(arm))] = hand_from_zero_pose(take, side, standing, axes[index_of(arm)]);
    axes[index_of(end_of(leg))] = foot_from_motion(take, side, leg_m);
  }
  return axes;
}

}  // namespace umwelt
