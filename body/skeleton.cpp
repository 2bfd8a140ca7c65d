#include "body/skeleton.hpp"

#include "body/avatar/avatar.hpp"
#include "body/figure/looks.hpp"

namespace umwelt {
namespace {

// The left side of the built-in human, in millimetres before scaling. `male` is 0 or 1.

struct FingerLayout {
  Vec3 knuckle_mm;
  float splay_deg;  ///< Toward the thumb.
  float length;     ///< Against 40 mm for the first link and 24 mm for the second.
};

void lay_out_left_hand(Pose& rest, float metres_per_mm) {
  const Transform wrist = rest[joint(left, Limb::hand)];
  const auto onward = [&](float length_mm, const Quat& turn = Quat::Identity()) {
    return Transform{forward() * (length_mm * metres_per_mm), turn};
  };
  const std::array<FingerLayout, 4> layouts{{{{25, 0, -83}, 8, 0.97f},
                                             {{7.5f, 1, -86}, 1, 1.05f},
                                             {{-10, 0.5f, -83}, -6, 0.98f},
                                             {{-25.5f, -2, -76}, -15, 0.79f}}};
  for (const Finger finger : {index_finger, middle_finger, ring_finger, little_finger}) {
    const FingerLayout& layout = layouts[finger - 1];
    const Transform base =
        wrist * Transform{layout.knuckle_mm * metres_per_mm,
                          about_x(radians(-4)) * about_y(radians(-layout.splay_deg))};
    rest[joint(left, finger, 0)] = base;
    rest[joint(left, finger, 1)] = base * onward(40 * layout.length);
    rest[joint(left, finger, 2)] = base * onward(64 * layout.length);
  }
  const Quat thumb_turn = about_x(radians(-18)) * about_y(radians(-40)) * about_z(radians(-58));
  rest[joint(left, thumb, 0)] = wrist * Transform{Vec3(12, -5, -16) * metres_per_mm, thumb_turn};
  rest[joint(left, thumb, 1)] = rest[joint(left, thumb, 0)] * onward(42, about_x(radians(-10)));
  rest[joint(left, thumb, 2)] = rest[joint(left, thumb, 1)] * onward(28);
}

Pose lay_out(float male, float stoutness, float scale, float hand_scale) {
  const float mm = scale / 1000;
  Pose rest;
  const auto put = [&](Joint which, float x, float y, float z) {
    rest[which].position = Vec3(x, y, z) * mm;
  };
  put(Joint::hips, 0, 930, 0);
  put(Joint::spine, 0, 1020, 0);
  put(Joint::chest, 0, 1140, 0);
  put(Joint::upper_chest, 0, 1260, 5);
  put(Joint::neck, 0, 1420, 22);
  put(Joint::head, 0, 1515, 10);
  const float head_scale = 1.12f - 0.04f * male;
  put(joint(left, Limb::eye), -30 * head_scale, 1560 + 6 * male, -2 - 55 * head_scale);
  put(joint(left, Limb::upper_leg), -84, 885, 0);
  put(joint(left, Limb::lower_leg), -94, 485, -8);
  put(joint(left, Limb::foot), -102, 85, 18);
  put(joint(left, Limb::toes), -106, 25, -95);
  put(joint(left, Limb::shoulder), -25, 1385, 10);

  const Transform arm{Vec3(-143 - 30 * male - 16 * stoutness, 1345 + 6 * male, 15) * mm,
                      about_z(radians(48)) * about_y(radians(90))};
  rest[joint(left, Limb::upper_arm)] = arm;
  rest[joint(left, Limb::lower_arm)] = arm * Transform{forward() * (258 * mm)};
  rest[joint(left, Limb::hand)] = arm * Transform{forward() * (485 * mm)};
  lay_out_left_hand(rest, hand_scale / 1000);

  for (int i = trunk_joint_count; i < trunk_joint_count + side_joint_count; ++i) {
    const auto& [p, q] = rest.joints[i];
    rest[mirror_of(joint_at(i))] = {{-p.x(), p.y(), p.z()}, {q.w(), q.x(), -q.y(), -q.z()}};
  }
  return rest;
}

}  // namespace

Skeleton make_skeleton(const Appearance& appearance) {
  if (appearance.avatar) return skeleton_of(*appearance.avatar, appearance.height_m);
  const float male = appearance.figure == Figure::man ? 1.0f : 0.0f;
  Skeleton skeleton;
  skeleton.scale = appearance.height_m / 1.70f;
  skeleton.hand_scale = skeleton.scale * (1 + 0.1f * male);
  // Arms must hang clear of a wide trunk.
  const float stoutness = appearance.looks ? saturate(appearance.looks->build.fat) : 0;
  skeleton.rest = lay_out(male, stoutness, skeleton.scale, skeleton.hand_scale);
  skeleton.local[Joint::hips] = skeleton.rest[Joint::hips];
  for (int i = 1; i < joint_count; ++i) {
    const Transform& parent = skeleton.rest[parent_of(joint_at(i))];
    skeleton.local.joints[i] = parent.inverse() * skeleton.rest.joints[i];
  }
  return skeleton;
}

Pose rest_pose(const Skeleton& skeleton, const Transform& ground) {
  Pose pose;
  for (int i = 0; i < joint_count; ++i) pose.joints[i] = ground * skeleton.rest.joints[i];
  return pose;
}

void attach(const Skeleton& skeleton, Pose& pose, Joint child, const Quat& rotation) {
  pose[child] = {pose[parent_of(child)] * skeleton.local[child].position, rotation};
}

void attach_turned(const Skeleton& skeleton, Pose& pose, Joint child, const Quat& turn) {
  attach(skeleton, pose, child,
         pose[parent_of(child)].rotation * skeleton.local[child].rotation * turn);
}

std::array<Transform, 3> finger_frames(const Skeleton& skeleton, Side side, Finger finger,
                                       const Transform& wrist, const FingerShape& shape) {
  // The thumb swings round a slanted axis until its pad faces the fingers; they swing sideways.
  const Vec3 axis = finger == thumb ? Vec3(sign(side) * 0.07f, 0.5f, 0.86f).normalized() : up();
  const Quat spread = about(axis, sign(side) * shape.spread_rad);
  std::array<Transform, 3> frames;
  for (int link = 0; link < 3; ++link) {
    Transform local = skeleton.local[joint(side, finger, link)];
    if (link == 0) local.rotation = spread * local.rotation;
    local.rotation *= about_x(-shape.bend_rad[link]);
    frames[link] = (link == 0 ? wrist : frames[link - 1]) * local;
  }
  return frames;
}

void shape_hand(const Skeleton& skeleton, Pose& pose, Side side, const HandShape& shape) {
  for (const Finger finger : fingers) {
    const auto frames =
        finger_frames(skeleton, side, finger, pose[joint(side, Limb::hand)], shape[finger]);
    for (int link = 0; link < 3; ++link) pose[joint(side, finger, link)] = frames[link];
  }
}

}  // namespace umwelt
