#include "body/clip/capture.hpp"

#include "body/clip/calibration.hpp"
#include "body/clip/limbs.hpp"
#include "body/clip/series.hpp"
#include "body/hand/hand_joints.hpp"

namespace umwelt {
namespace {

using Frame = RiggedTake::Frame;

/// Many collections put a T-pose before the first frame, which is no part of the motion.
void skip_reference_pose(std::vector<Frame>& frames) {
  if (frames.size() < 3) return;
  const auto change_rad = [&](std::size_t i) {
    float most_rad = 0;
    for (std::size_t node = 0; node < frames[i].size(); ++node) {
      most_rad = std::max(most_rad,
                          frames[i][node].rotation.angularDistance(frames[i + 1][node].rotation));
    }
    return most_rad;
  };
  if (change_rad(0) > radians(40) + 3 * change_rad(1)) frames[0] = frames[1];
}

RiggedTake take_of(Animation animation, const BoneOverrides& bones, const Origin& origin) {
  RiggedTake take{.humanoid = find_humanoid(animation.rig, bones, origin)};
  for (const Eigen::Affine3f& frame : rest_frames(animation.rig)) {
    take.zero.push_back(rigid_part(frame));
  }
  take.animation = std::move(animation);
  skip_reference_pose(take.animation.frames);
  // A spine with fewer joints than ours is stiff between them.
  for (int i = 1; i < trunk_joint_count; ++i) {
    if (!take.humanoid.has(joint_at(i))) take.humanoid.nodes[i] = take.humanoid.nodes[i - 1];
  }
  return take;
}

/// In the file's unit.
float leg_length(const RiggedTake& take, const Origin& origin) {
  const auto length_to = [&](Joint child) {
    return take.way(take.frames().front(), parent_of(child), child).norm();
  };
  float legs = 0;
  for (const Side side : sides) {
    legs += length_to(joint(side, Limb::lower_leg)) + length_to(joint(side, Limb::foot));
  }
  for (const Side side : sides) {
    for (const Limb end : {Limb::lower_leg, Limb::foot, Limb::lower_arm, Limb::hand}) {
      if (length_to(joint(side, end)) > std::max(0.02f * legs, 1e-5f)) continue;
      throw InputError(origin, "the bone that ends at `" + name_of(joint(side, end)) +
                                   "` has next to no length; name the right ones with `bones`");
    }
  }
  return legs / 2;
}

/// The usual unit that makes an adult of it; failing that, whatever does.
float guess_metres_per_unit(float leg_length) {
  constexpr float adult_leg_m = 0.82f;
  constexpr float cmu_unit_m = 0.0254f / 0.45f;
  for (const float unit_m : {1.0f, 0.3048f, 0.1f, cmu_unit_m, 0.0254f, 0.01f, 0.001f}) {
    if (std::abs(std::log(leg_length * unit_m / adult_leg_m)) < 0.28f) return unit_m;
  }
  return adult_leg_m / leg_length;
}

/// +Y, unless she hardly ever stands along it and mostly along +Z.
Vec3 guess_up(const RiggedTake& take) {
  Vec3 frames_along = Vec3::Zero();
  for (const Frame& frame : take.frames()) {
    const Vec3 body = take.at(frame, Joint::head).position - take.between(frame, Limb::foot);
    frames_along += (body.normalized().array() > 0.8f).cast<float>().matrix();
  }
  return frames_along.z() > 20 * frames_along.y() ? Vec3::UnitZ() : Vec3::UnitY();
}

void put_in_metres(RiggedTake& take, float metres_per_unit, const Vec3& file_up) {
  const Quat turn = rotation_between(file_up, up());
  for (Frame& frame : take.animation.frames) {
    for (Transform& node : frame) {
      node = {turn * node.position * metres_per_unit, (turn * node.rotation).normalized()};
    }
  }
}

void check_extent(const RiggedTake& take, const Origin& origin) {
  constexpr float furthest_m = 10'000;
  for (const Frame& frame : take.frames()) {
    for (const int node : take.humanoid.nodes) {
      if (node == no_node || frame[node].position.norm() < furthest_m) continue;
      throw InputError(origin, "the motion goes over the limit of 10 km from its origin");
    }
  }
}

/// The file's own floor is kept if the feet agree with it.
void put_on_floor(RiggedTake& take, float leg_m) {
  std::vector<float> ankles_m;
  for (const Frame& frame : take.frames()) {
    ankles_m.push_back(std::min(take.at(frame, joint(left, Limb::foot)).position.y(),
                                take.at(frame, joint(right, Limb::foot)).position.y()));
  }
  const float floor_m = quantile(ankles_m, 0.1f) - ankle_height * leg_m;
  if (std::abs(floor_m) < 0.1f * leg_m) return;
  for (Frame& frame : take.animation.frames) {
    for (Transform& node : frame) node.position.y() -= floor_m;
  }
}

/// Turns a limb's two bones, whose positions are set and whose first joint is roughly turned, so
/// that they span the same line with the same bend, about a true hinge.
void hinge_limb(Pose& pose, Joint limb) {
  const Vec3 upper = pose[middle_of(limb)].position - pose[limb].position;
  const Vec3 lower = pose[end_of(limb)].position - pose[middle_of(limb)].position;
  const Vec3 line = (upper + lower).normalized();
  const Vec3 own = pose[limb].rotation * hinge_of(limb);
  // The bones' plane is noise when they are nearly straight, and flips if they bend backward.
  const Vec3 plane = upper.cross(lower).normalized();
  const float trust = smoothstep(radians(8), radians(35), angle_between(upper, lower));
  const Vec3 blend = own * (1 - trust) + plane * trust;
  const Vec3 hinge = (blend - line * line.dot(blend)).normalized();
  pose[limb].rotation = bone_frame(limb, about(hinge, -angle_between(upper, line)) * line, hinge);
  pose[middle_of(limb)].rotation =
      bone_frame(limb, about(hinge, angle_between(lower, line)) * line, hinge);
}

/// Not tracked unless the recording has every joint of every finger.
TrackedHand hand_in(const RiggedTake& take, const Frame& frame, const Skeleton& skeleton,
                    Side side) {
  HandJoints places;
  places.fill(take.at(frame, joint(side, Limb::hand)).position);
  for (const Finger finger : fingers) {
    for (int link = 0; link < 3; ++link) {
      if (!take.humanoid.has(joint(side, finger, link))) return {};
      places[finger_joint(finger, link)] = take.at(frame, joint(side, finger, link)).position;
    }
    // Few rigs have fingertips, but the last bone goes straight on in the zero pose.
    const Joint last = joint(side, finger, 2);
    const Vec3 onward = take.at(take.zero, last).rotation.conjugate() *
                        take.way(take.zero, parent_of(last), last).normalized();
    places[finger_joint(finger, 3)] = take.at(frame, last) * Vec3(onward * 0.02f);
  }
  return hand_from_joints(skeleton, side, places);
}

Capture::Frame captured(const RiggedTake& take, const Calibration& axes, const Frame& frame,
                        const Skeleton& any_skeleton) {
  Capture::Frame result;
  Pose& pose = result.pose;
  for (int i = 0; i < joint_count; ++i) {
    const Joint which = joint_at(i);
    pose[which] = take.humanoid.has(which) ? take.at(frame, which) * Transform{.rotation = axes[i]}
                                           : pose[parent_of(which)];
  }
  for (const Side side : sides) {
    hinge_limb(pose, joint(side, Limb::upper_leg));
    hinge_limb(pose, joint(side, Limb::upper_arm));
    if (const TrackedHand hand = hand_in(take, frame, any_skeleton, side); hand.tracked) {
      pose[joint(side, Limb::hand)] = hand.wrist;
      result.hands[side] = hand.shape;
    }
    Quat& forearm = pose[joint(side, Limb::lower_arm)].rotation;
    forearm = forearm_toward(forearm, pose[joint(side, Limb::hand)].rotation);
    pose[joint(side, Limb::toes)].rotation = pose[joint(side, Limb::foot)].rotation;
    pose[joint(side, Limb::eye)].rotation = pose[Joint::head].rotation;
  }
  return result;
}

/// Collarbones start from a different place on each skeleton, so only their movement about their
/// mean is kept. Those that do not move are moved as the arm would move them.
void turn_collarbones(Capture& capture, Side side) {
  const Joint shoulder = joint(side, Limb::shoulder);
  const Joint arm = joint(side, Limb::upper_arm);
  const auto collarbone = [&](const Pose& pose) -> Vec3 {
    return pose[Joint::upper_chest].rotation.conjugate() *
           (pose[arm].position - pose[shoulder].position).normalized();
  };
  const auto natural = [&](const Pose& pose) {
    return natural_shrug(
        side, pose[Joint::upper_chest].rotation.conjugate() * (pose[arm].rotation * forward()));
  };
  const float share = 1 / static_cast<float>(capture.frames.size());
  Vec3 mean_collarbone = Vec3::Zero();
  Vec3 mean_shrug = Vec3::Zero();
  for (const Capture::Frame& frame : capture.frames) {
    mean_collarbone += collarbone(frame.pose) * share;
    mean_shrug += rotation_vector(natural(frame.pose)) * share;
  }
  const bool moves = std::ranges::any_of(capture.frames, [&](const Capture::Frame& frame) {
    return angle_between(collarbone(frame.pose), mean_collarbone) > radians(3);
  });
  for (auto& [pose, hands] : capture.frames) {
    const Quat shrug = moves ? rotation_between(mean_collarbone, collarbone(pose)) *
                                   from_rotation_vector(mean_shrug)
                             : natural(pose);
    pose[shoulder].rotation = pose[Joint::upper_chest].rotation * shrug;
  }
}

}  // namespace

Quat natural_shrug(Side side, const Vec3& upper_arm) {
  const float lift_rad = radians(mix(-8, 20, smoothstep(-0.6f, 1, upper_arm.y())));
  const float forward_rad = radians(16 * smoothstep(0.2f, 1.1f, -upper_arm.z()));
  return about_y(sign(side) * forward_rad) * about_z(sign(side) * lift_rad);
}

Quat forearm_toward(const Quat& untwisted, const Quat& hand) {
  const Quat turn = untwisted.conjugate() * hand;
  const float roll_rad = wrap_angle(2 * std::atan2(turn.z(), turn.w()));
  // Half the roll, but none where a half turn one way cannot be told from one the other way.
  return untwisted * about_z(roll_rad / 2 * smoothstep(pi, radians(130), std::abs(roll_rad)));
}

Capture capture_of(Animation animation, const CaptureHints& hints, const Origin& origin) {
  RiggedTake take = take_of(std::move(animation), hints.bones, origin);
  const float leg = leg_length(take, origin);
  const float metres_per_unit = hints.metres_per_unit.value_or(guess_metres_per_unit(leg));
  Capture capture{.frame_s = take.animation.frame_s, .leg_m = leg * metres_per_unit};
  put_in_metres(take, metres_per_unit, hints.up.value_or(guess_up(take)));
  check_extent(take, origin);
  put_on_floor(take, capture.leg_m);

  const Calibration axes = calibrate(take, capture.leg_m);
  const Skeleton skeleton = make_skeleton({});
  capture.frames.reserve(take.frames().size());
  for (const Frame& frame : take.frames()) {
    capture.frames.push_back(captured(take, axes, frame, skeleton));
  }
  for (const Side side : sides) turn_collarbones(capture, side);
  return capture;
}

}  // namespace umwelt
