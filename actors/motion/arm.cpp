#include "actors/motion/arm.hpp"

#include "body/limb_ik.hpp"

namespace umwelt {
namespace {

/// Swings the elbow round the line from shoulder to wrist. The hand stays as it is.
void swivel_elbow(Pose& pose, Side side, float angle_rad) {
  Transform& upper = pose[joint(side, Limb::upper_arm)];
  Transform& lower = pose[joint(side, Limb::lower_arm)];
  const Vec3 line = pose[joint(side, Limb::hand)].position - upper.position;
  const Quat turn = about(line.normalized(), angle_rad);
  lower = {upper.position + turn * (lower.position - upper.position), turn * lower.rotation};
  upper.rotation = turn * upper.rotation;
}

/// The swivel, outward and up, that best lets the wrist keep the hand as it is.
float easing_swivel_rad(Pose pose, Side side) {
  constexpr float step_rad = radians(12);
  const Quat wanted = pose[joint(side, Limb::hand)].rotation;
  float best_rad = 0;
  float least_rad = pi;
  for (int step = 0; step <= 6; ++step) {
    const float swivel_rad = step_rad * static_cast<float>(step);
    const bool enough = limit_wrist(pose, side);
    Quat& hand = pose[joint(side, Limb::hand)].rotation;
    const float cost_rad = hand.angularDistance(wanted) + 0.1f * swivel_rad;
    if (cost_rad < least_rad) best_rad = swivel_rad;
    least_rad = std::min(least_rad, cost_rad);
    if (enough) break;
    hand = wanted;
    swivel_elbow(pose, side, -sign(side) * step_rad);
  }
  return -sign(side) * best_rad;
}

}  // namespace

Transform hanging_wrist(const Skeleton& skeleton, Side side, const Transform& upper_chest,
                        const ArmSwing& swing) {
  const Vec3 shoulder = upper_chest * Vec3(skeleton.rest[joint(side, Limb::upper_arm)].position -
                                           skeleton.rest[Joint::upper_chest].position -
                                           up() * (0.016f * skeleton.scale));
  // As she goes down, the arm goes out round the thigh, and then bends to stay off the floor.
  const float height_m = shoulder.y() / skeleton.scale;
  const Quat out = about_z(sign(side) * radians(mix(9, 30, smoothstep(1.2f, 0.75f, height_m))));
  const float tuck_rad = radians(65) * smoothstep(0.95f, 0.55f, height_m);
  const Quat upper = out * about_x(swing.forward_rad - radians(5) - 0.5f * tuck_rad);
  const Quat lower =
      upper * about_x(radians(21) + tuck_rad + std::max(swing.elbow_rad, radians(-12)));
  const Vec3 wrist = shoulder - upper * up() * skeleton.length_to(joint(side, Limb::lower_arm)) -
                     lower * up() * skeleton.length_to(joint(side, Limb::hand));
  return {wrist, lower * look_along({-sign(side) * 0.12f, -1, 0}, {sign(side), 0, -0.3f})};
}

Arm::Arm(const Skeleton& skeleton, Side side)
    : side_(side),
      eased_goal_(hanging_wrist(skeleton, side, skeleton.rest[Joint::upper_chest], {})),
      position_(eased_goal_.position),
      rotation_(eased_goal_.rotation) {}

void Arm::step(const Skeleton& skeleton, const std::optional<Reach>& reach,
               const Transform& asked_from, const Transform& ground, const ArmSwing& swing,
               Pose& pose) {
  if (!reach) {
    wanted_shape_ = mix(relaxed_hand(), curled_hand(0.7f), smoothstep(0.6f, 1.1f, swing.elbow_rad));
  } else if (reach->shape) {
    wanted_shape_ = *reach->shape;
  }
  shape_ = mix(shape_, wanted_shape_, ease_per_tick(reach ? 0.06f : 0.2f));
  solve_arm(skeleton, pose, side_,
            reach && reach->timing ? keep_time(*reach, asked_from, ground)
                                   : settle(skeleton, reach, asked_from, ground, swing, pose));
  // Rather than tip what she holds, she lifts her elbow.
  const bool laden = reach && !reach->shape;
  swivel_rad_.follow(laden ? easing_swivel_rad(pose, side_) : 0, 0.2f);
  if (std::abs(swivel_rad_.value) > 1e-3f) swivel_elbow(pose, side_, swivel_rad_.value);
  limit_wrist(pose, side_);
}

Transform Arm::keep_time(const Reach& reach, const Transform& asked_from, const Transform& ground) {
  const Vec3 carried_mps = (ground.position - asked_from.position) / tick_s;
  if (!swung_) {
    swung_ = {asked_from * Transform{position_.value, rotation_},
              asked_from.rotation * position_.velocity + carried_mps,
              asked_from.rotation * spin_radps_};
  }
  swung_ = swing_toward(*swung_, reach.wrist, *reach.timing);

  // Settling takes over from wherever the swing leaves off.
  eased_goal_ = ground.inverse() * swung_->pose;
  position_.value = eased_goal_.position;
  position_.velocity = ground.rotation.conjugate() * (swung_->velocity_mps - carried_mps);
  rotation_ = eased_goal_.rotation;
  spin_radps_ = ground.rotation.conjugate() * swung_->spin_radps;
  hanging_ = Spring<float>(0);
  return swung_->pose;
}

Transform Arm::settle(const Skeleton& skeleton, const std::optional<Reach>& reach,
                      const Transform& asked_from, const Transform& ground, const ArmSwing& swing,
                      const Pose& pose) {
  swung_.reset();
  const Transform still = hanging_wrist(skeleton, side_, skeleton.rest[Joint::upper_chest], {});
  const float settle_s = reach ? reach->settle_s : 0.75f;
  const Vec3 eased_from = eased_goal_.position;
  const Quat turned_from = eased_goal_.rotation;
  eased_goal_ = mix(eased_goal_, reach ? asked_from.inverse() * reach->wrist : still,
                    ease_per_tick(0.16f * settle_s));
  // A long way takes longer, and more so with something in the hand.
  const bool laden = reach && reach->careful && !reach->shape;
  const float fastest_mps = laden ? 0.95f : 1.8f;
  eased_goal_.position =
      eased_from + clamp_length(eased_goal_.position - eased_from, fastest_mps * tick_s);
  if (reach && !reach->careful) {
    // A long thing in the hand cannot be whipped round.
    constexpr float fastest_radps = 6;
    const Vec3 way = rotation_vector(eased_goal_.rotation * turned_from.conjugate());
    eased_goal_.rotation =
        (from_rotation_vector(clamp_length(way, fastest_radps * tick_s)) * turned_from)
            .normalized();
  }
  position_.follow(eased_goal_.position, 0.8f * settle_s);
  Spring<Vec3> turn(rotation_vector(rotation_ * eased_goal_.rotation.conjugate()));
  turn.velocity = spin_radps_;
  turn.follow(Vec3::Zero(), 0.8f * settle_s);
  spin_radps_ = turn.velocity;
  rotation_ = (from_rotation_vector(turn.value) * eased_goal_.rotation).normalized();

  // A loose arm also goes with the shoulder and the walk, with no spring to lag behind them.
  const float loose = hanging_.follow(reach ? 0.0f : 1.0f, settle_s);
  const Transform swung =
      hanging_wrist(skeleton, side_, ground.inverse() * pose[Joint::upper_chest], swing);
  const Quat turned = slerp(Quat::Identity(), swung.rotation * still.rotation.conjugate(), loose);
  return ground *
         Transform{position_.value + (swung.position - still.position) * loose, turned * rotation_};
}

}  // namespace umwelt
