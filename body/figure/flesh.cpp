#include "body/figure/flesh.hpp"

#include "body/morphs.hpp"

namespace umwelt {
namespace {

Transform motion_of(const Skeleton& skeleton, const Pose& pose, Joint which) {
  return pose[which] * skeleton.rest[which].inverse();
}

/// How a joint is turned against another, from how it is at rest, in its own rest axes.
Quat turn_of(const Skeleton& skeleton, const Pose& pose, Joint which, Joint against) {
  const Quat carried = motion_of(skeleton, pose, against).rotation * skeleton.rest[which].rotation;
  return carried.conjugate() * pose[which].rotation;
}

/// The part of a turn that is about the bone.
float roll_of(const Quat& turn) { return wrap_angle(2 * std::atan2(turn.z(), turn.w())); }

BoneMotion wrung(const Skeleton& skeleton, const Pose& pose, Joint bone, float root_roll_rad,
                 float tip_roll_rad, float length_m) {
  const Transform& rest = skeleton.rest[bone];
  const auto rolled = [&](float roll_rad) {
    return pose[bone] * Transform{Vec3::Zero(), about_z(roll_rad)} * rest.inverse();
  };
  const Vec3 axis = rest.rotation * forward() / length_m;
  return {rolled(root_roll_rad),
          rolled(tip_roll_rad),
          {axis.x(), axis.y(), axis.z(), -axis.dot(rest.position)}};
}

}  // namespace

Drivers drivers_of(const Skeleton& skeleton, const Pose& pose, const Expression& face) {
  Drivers drivers{};
  std::ranges::copy(face, drivers.begin());
  const auto turn = [&](Joint which) { return turn_of(skeleton, pose, which, parent_of(which)); };
  const auto pitch = [&](Joint which) { return rotation_vector(turn(which)).x(); };

  // The lids go down with the gaze.
  const float lowered = std::clamp(-pitch(joint(left, Limb::eye)) * 0.75f, -0.08f, 0.4f);
  drivers[blink] = mix(lowered, 1, face[blink]);

  for (const Side side : sides) {
    const auto set = [&](Bend bend, float from_deg, float to_deg, float angle_rad) {
      drivers[driver_of(side, bend)] = smoothstep(from_deg, to_deg, degrees(angle_rad));
    };
    const auto angle = [](const Vec3& a, const Vec3& b) {
      return std::atan2(a.cross(b).norm(), a.dot(b));
    };
    const Vec3 upper_arm = pose[joint(side, Limb::upper_arm)].rotation * forward();
    set(Bend::elbow, 0, 130,
        angle(upper_arm, pose[joint(side, Limb::lower_arm)].rotation * forward()));
    set(Bend::shoulder, 45, 150, angle(upper_arm, pose[Joint::upper_chest].rotation * -up()));
    set(Bend::hip, 0, 100, pitch(joint(side, Limb::upper_leg)));
    set(Bend::knee, 0, 100, -pitch(joint(side, Limb::lower_leg)));
    set(Bend::squat, 55, 115, -pitch(joint(side, Limb::lower_leg)));
    // Cloth also lies close on a thigh that is level, as on a seat.
    const Vec3 thigh =
        pose[joint(side, Limb::lower_leg)].position - pose[joint(side, Limb::upper_leg)].position;
    float& squat = drivers[driver_of(side, Bend::squat)];
    squat = std::max(squat, smoothstep(40, 72, degrees(angle(thigh, -up()))));
    set(Bend::ankle, -5, 30, -pitch(joint(side, Limb::foot)));
    set(Bend::fist, 10, 80, -pitch(joint(side, middle_finger, 0)));
  }
  return drivers;
}

std::array<BoneMotion, joint_count> bone_motions(const Skeleton& skeleton, const Pose& pose) {
  std::array<BoneMotion, joint_count> motions;
  for (int i = 0; i < joint_count; ++i) {
    motions[i].at_root = motions[i].at_tip = motion_of(skeleton, pose, joint_at(i));
  }
  for (const Side side : sides) {
    const Joint upper = joint(side, Limb::upper_arm);
    const Joint lower = joint(side, Limb::lower_arm);
    const Joint hand = joint(side, Limb::hand);
    const auto roll = [&](Joint which, Joint against) {
      return roll_of(turn_of(skeleton, pose, which, against));
    };
    // Undone as a sine, since the roll of a raised arm may pass from pi to -pi.
    const float at_shoulder = -0.9f * std::sin(roll(upper, Joint::upper_chest));
    motions[index_of(upper)] =
        wrung(skeleton, pose, upper, at_shoulder, 0, skeleton.length_to(lower));
    motions[index_of(lower)] = wrung(skeleton, pose, lower, -roll(lower, upper),
                                     0.9f * roll(hand, lower), skeleton.length_to(hand));
  }
  return motions;
}

Bulks bulks_of(const Pose& pose, float scale) {
  const auto at = [&](Joint which, const Vec3& offset = Vec3::Zero()) {
    return pose[which] * Vec3(offset * scale);
  };
  const auto bulk = [&](const Vec3& from, const Vec3& to, float radius_m, float guard_m) {
    return Bulk{from, radius_m * scale, to, guard_m * scale};
  };
  const auto limb = [&](Side side, Limb from, Limb to, float radius_m, float guard_m) {
    return bulk(at(joint(side, from)), at(joint(side, to)), radius_m, guard_m);
  };
  const auto across = [&](Limb ends, float radius_m, float guard_m) {
    return bulk(at(joint(left, ends)), at(joint(right, ends)), radius_m, guard_m);
  };
  const auto upper_arm = [&](Side side) {
    // It starts below the shoulder, whose own skin it would otherwise shade.
    return bulk(at(joint(side, Limb::upper_arm), 0.1f * forward()),
                at(joint(side, Limb::lower_arm)), 0.04f, 0);
  };
  // The last has the last word on where hair and hems go.
  return {limb(left, Limb::lower_leg, Limb::foot, 0.04f, 0.075f),
          limb(right, Limb::lower_leg, Limb::foot, 0.04f, 0.075f),
          limb(left, Limb::upper_leg, Limb::lower_leg, 0.065f, 0.11f),
          limb(right, Limb::upper_leg, Limb::lower_leg, 0.065f, 0.11f),
          upper_arm(left),
          upper_arm(right),
          limb(left, Limb::lower_arm, Limb::hand, 0.035f, 0),
          limb(right, Limb::lower_arm, Limb::hand, 0.035f, 0),
          bulk(at(Joint::hips), at(Joint::upper_chest), 0.1f, 0.14f),
          across(Limb::upper_leg, 0.07f, 0.16f),
          across(Limb::upper_arm, 0.0f, 0.1f),
          bulk(at(Joint::neck, {0, -0.05f, 0}), at(Joint::head), 0.035f, 0.085f),
          bulk(at(Joint::head, {0, 0.08f, 0}), at(Joint::head, {0, 0, -0.03f}), 0.06f, 0.125f)};
}

}  // namespace umwelt
