#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

struct TwoBones {
  Vec3 upper;  ///< Unit directions.
  Vec3 lower;
  Vec3 hinge;
};

/// Two bones that span `reach`, with the joint between them toward `pole`.
TwoBones span(const Vec3& reach, float upper_m, float lower_m, const Vec3& pole) {
  const Vec3 along = reach.squaredNorm() > 1e-10f ? reach.normalized() : Vec3(-up());
  const float length_m =
      std::clamp(reach.norm(), 0.2f * (upper_m + lower_m), 0.9999f * (upper_m + lower_m));
  Vec3 hinge = along.cross(pole);
  hinge = hinge.squaredNorm() > 1e-10f ? hinge.normalized() : along.unitOrthogonal();
  const float forward_m =
      (length_m * length_m + upper_m * upper_m - lower_m * lower_m) / (2 * length_m);
  const float aside_m = std::sqrt(std::max(upper_m * upper_m - forward_m * forward_m, 0.0f));
  const Vec3 middle = along * forward_m + hinge.cross(along) * aside_m;
  return {middle.normalized(), (along * length_m - middle).normalized(), hinge};
}

/// The collarbone droops with a hanging arm, and follows a hand that goes up or forward.
Quat shoulder_turn(const Skeleton& skeleton, const Pose& pose, Side side, const Vec3& wrist) {
  const Vec3 at_rest = skeleton.rest[joint(side, Limb::upper_arm)].position -
                       skeleton.rest[Joint::upper_chest].position;
  const Vec3 reach =
      (pose[Joint::upper_chest].inverse() * wrist - at_rest) / arm_length_m(skeleton);
  const float lift_rad = radians(mix(-8, 20, smoothstep(-0.6f, 1, reach.y())));
  const float forward_rad = radians(16 * smoothstep(0.2f, 1.1f, -reach.z()));
  return about_y(sign(side) * forward_rad) * about_z(sign(side) * lift_rad);
}

/// The turns of the upper arm and the forearm.
std::array<Quat, 2> arm_turns(Side side, const TwoBones& bones, const Quat& hand) {
  const Vec3 back_of_arm = bones.hinge * -sign(side);
  // With no twist bone, the skin wrings least if elbow and wrist share the hand's roll.
  const Quat untwisted = look_along(bones.lower, back_of_arm);
  const Quat hand_turn = untwisted.conjugate() * hand;
  const float roll_rad = wrap_angle(2 * std::atan2(hand_turn.z(), hand_turn.w()));
  return {look_along(bones.upper, back_of_arm), untwisted * about_z(roll_rad / 2)};
}

}  // namespace

float arm_length_m(const Skeleton& skeleton) {
  return skeleton.length_to(joint(left, Limb::lower_arm)) +
         skeleton.length_to(joint(left, Limb::hand));
}

float leg_length_m(const Skeleton& skeleton) {
  return skeleton.length_to(joint(left, Limb::lower_leg)) +
         skeleton.length_to(joint(left, Limb::foot));
}

void solve_arm(const Skeleton& skeleton, Pose& pose, Side side, const Transform& wrist) {
  // The elbow hangs down and back, but gives way to keep the wrist straight.
  const Vec3 pole = pose[Joint::upper_chest].rotation * Vec3(sign(side) * 0.3f, -0.6f, 0.6f) -
                    up() * 0.3f - wrist.rotation * forward() * 0.55f;
  solve_arm(skeleton, pose, side, wrist, pole);
}

void solve_arm(const Skeleton& skeleton, Pose& pose, Side side, const Transform& wrist,
               const Vec3& pole) {
  const Joint upper = joint(side, Limb::upper_arm);
  const Joint lower = joint(side, Limb::lower_arm);
  const Joint hand = joint(side, Limb::hand);
  attach_turned(skeleton, pose, joint(side, Limb::shoulder),
                shoulder_turn(skeleton, pose, side, wrist.position));
  attach_turned(skeleton, pose, upper);

  const TwoBones bones = span(wrist.position - pose[upper].position, skeleton.length_to(lower),
                              skeleton.length_to(hand), pole);
  const std::array<Quat, 2> turns = arm_turns(side, bones, wrist.rotation);
  pose[upper].rotation = turns[0];
  attach(skeleton, pose, lower, turns[1]);
  attach(skeleton, pose, hand, wrist.rotation);
}

bool limit_wrist(Pose& pose, Side side) {
  const Quat& forearm = pose[joint(side, Limb::lower_arm)].rotation;
  Quat& hand = pose[joint(side, Limb::hand)].rotation;
  // Bending, leaning sideways, and the half of the roll that the forearm has not taken.
  const Vec3 most_rad(radians(78), radians(48), radians(72));
  const Vec3 turn = rotation_vector(forearm.conjugate() * hand);
  const Vec3 allowed = turn.cwiseMin(most_rad).cwiseMax(-most_rad);
  if (allowed == turn) return true;
  hand = forearm * from_rotation_vector(allowed);
  return false;
}

void stretch_arm_to(const Skeleton& skeleton, Pose& pose, Side side, const Transform& wrist) {
  Transform& upper = pose[joint(side, Limb::upper_arm)];
  Transform& lower = pose[joint(side, Limb::lower_arm)];
  Transform& hand = pose[joint(side, Limb::hand)];
  // The forearm never stretches, so it tells the size.
  const float lower_m = (hand.position - lower.position).norm();
  const float upper_m = lower_m * skeleton.length_to(joint(side, Limb::lower_arm)) /
                        skeleton.length_to(joint(side, Limb::hand));
  const Vec3 pole = (hand.position - upper.position).cross(upper.rotation * up() * sign(side));
  const TwoBones bones = span(wrist.position - upper.position, upper_m, lower_m, pole);
  const std::array<Quat, 2> turns = arm_turns(side, bones, wrist.rotation);
  upper.rotation = turns[0];
  lower = {wrist.position - bones.lower * lower_m, turns[1]};
  hand = wrist;
}

float least_sink_m(const Skeleton& skeleton, const Transform& hips,
                   const std::array<Transform, 2>& ankles) {
  const float leg_m = 0.997f * leg_length_m(skeleton);
  float sink_m = -leg_m;
  for (const Side side : sides) {
    const Vec3 leg =
        hips * skeleton.local[joint(side, Limb::upper_leg)].position - ankles[side].position;
    sink_m =
        std::max(sink_m, leg.y() - std::sqrt(std::max(leg_m * leg_m - horizontal(leg).squaredNorm(),
                                                      0.3f * leg_m * leg_m)));
  }
  return sink_m;
}

void solve_leg(const Skeleton& skeleton, Pose& pose, Side side, const Transform& ankle,
               const Quat& toes) {
  const Joint upper = joint(side, Limb::upper_leg);
  const Joint lower = joint(side, Limb::lower_leg);
  const Joint foot = joint(side, Limb::foot);
  attach_turned(skeleton, pose, upper);
  const Vec3 across = (ankle.rotation * Vec3::UnitX()) + pose[Joint::hips].rotation * Vec3::UnitX();
  const Vec3 reach = ankle.position - pose[upper].position;
  const TwoBones bones =
      span(reach, skeleton.length_to(lower), skeleton.length_to(foot), across.cross(reach));
  const auto turn_to = [&](const Vec3& direction, Joint child) -> Quat {
    return look_along(direction, bones.hinge) *
           look_along(skeleton.local[child].position, Vec3::UnitX()).conjugate();
  };
  pose[upper].rotation = turn_to(bones.upper, lower);
  attach(skeleton, pose, lower, turn_to(bones.lower, foot));
  attach(skeleton, pose, foot, ankle.rotation);
  attach(skeleton, pose, joint(side, Limb::toes), toes);
}

}  // namespace umwelt
