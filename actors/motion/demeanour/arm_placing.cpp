#include "actors/motion/demeanour/arm_placing.hpp"

#include "body/hand/sensors.hpp"
#include "body/limb_ik.hpp"
#include "body/seated_build.hpp"

namespace umwelt {
namespace {

/// The middle of the face's front, level with the eyes.
Transform face_of(const Skeleton& skeleton, const Pose& pose) {
  // The built-in human's eyeballs are bigger than an avatar's, and so lie deeper.
  const float deep_m = skeleton.parts.empty() ? 0.028f : 0.02f;
  return between_eyes(pose) * Transform{forward() * (deep_m * skeleton.scale)};
}

/// On top of the thighs, between them.
Transform lap_of(const Skeleton& skeleton, const Pose& pose) {
  const Vec3 hips = between_hips(pose);
  const Vec3 knees = mix(pose[joint(left, Limb::lower_leg)].position,
                         pose[joint(right, Limb::lower_leg)].position, 0.5f);
  const Quat along = look_along(knees - hips, pose[Joint::hips].rotation * Vec3(0, 1, -1));
  return {mix(hips, knees, 0.5f) + along * up() * (0.075f * skeleton.scale), along};
}

/// Adds as much of a move as the sum does not yet make.
void include(Vec3& sum, const Vec3& move) {
  if (!move.isZero()) sum += move * saturate(1 - sum.dot(move) / move.squaredNorm());
}

}  // namespace

Transform ArmPlacing::anchor_of(const HandPlace& place) const {
  const Transform& chest = pose_[Joint::upper_chest];
  switch (place.on) {
    case HandPlace::On::trunk:
      return form_.surface(sign(side_) * place.round_rad, place.height_m);
    case HandPlace::On::head:
      return face_of(skeleton_, pose_);
    case HandPlace::On::lap:
      return lap_of(skeleton_, pose_);
    case HandPlace::On::shoulder:
      break;
  }
  return chest * Transform{skeleton_.rest[joint(side_, Limb::upper_arm)].position -
                           skeleton_.rest[Joint::upper_chest].position};
}

float ArmPlacing::size_of(HandPlace::On part) const {
  if (part == HandPlace::On::shoulder) return arm_length_m(skeleton_) / 0.485f;
  if (part != HandPlace::On::head) return skeleton_.scale;
  const float eyes = skeleton_.rest[joint(right, Limb::eye)].position.x() / 0.033f;
  return std::clamp(eyes, 0.8f * skeleton_.scale, 1.6f * skeleton_.scale);
}

Quat ArmPlacing::forearm_unrolled() const {
  return look_along(pose_[joint(side_, Limb::lower_arm)].rotation * forward(),
                    pose_[joint(side_, Limb::upper_arm)].rotation * up());
}

Vec3 ArmPlacing::usual_elbow(const Vec3& reach) const {
  // Carried over from one easy reach, it is undefined only behind the head.
  const Quat& chest = pose_[Joint::chest].rotation;
  const Vec3 easy = chest * own({0.2f, -0.5f, 0.85f});
  const Vec3 elbow = easy.cross(chest * own({0.5f, -0.75f, -0.4f})).cross(easy).normalized();
  return rotation_between(easy, reach) * elbow;
}

ArmPlacing::Terms ArmPlacing::terms() const {
  const Transform into_chest = pose_[Joint::chest].inverse();
  const Transform& upper = pose_[joint(side_, Limb::upper_arm)];
  const Transform& hand = pose_[joint(side_, Limb::hand)];
  const Vec3 wrist = own(into_chest * hand.position);
  const Vec3 reach = hand.position - upper.position;
  const Vec3 elbow = reach.cross(upper.rotation * up() * sign(side_));
  const Vec3 usual = usual_elbow(reach);
  // Angles are cut where no hand goes: behind the other shoulder.
  const float round_rad = wrap_angle(std::atan2(wrist.x(), wrist.z()) - radians(60)) + radians(60);
  const Quat turn = forearm_unrolled().conjugate() * hand.rotation;
  const float roll_rad = wrap_angle(2 * std::atan2(turn.z(), turn.w()));
  const Vec3 bend = rotation_vector(about_z(-roll_rad) * turn);
  return {{round_rad, wrist.y(), horizontal(wrist).norm()},
          reach.norm(),
          std::atan2(usual.cross(elbow).dot(reach.normalized()), usual.dot(elbow)),
          {bend.x(), bend.y(), roll_rad}};
}

void ArmPlacing::solve(const Transform& wrist, const Vec3& elbow, const Vec2& shoulder_rad) {
  solve_arm(skeleton_, pose_, side_, wrist, elbow);
  Transform& collarbone = pose_[joint(side_, Limb::shoulder)];
  collarbone.rotation *=
      about_y(sign(side_) * shoulder_rad.y()) * about_z(sign(side_) * shoulder_rad.x());
  const Joint upper = joint(side_, Limb::upper_arm);
  const Vec3 moved = collarbone * skeleton_.local[upper].position - pose_[upper].position;
  for (const Limb limb : {Limb::upper_arm, Limb::lower_arm, Limb::hand})
    pose_[joint(side_, limb)].position += moved;
  const Vec3 shoulder = pose_[upper].position;
  stretch_arm_to(
      skeleton_, pose_, side_,
      {shoulder + clamp_length(wrist.position - shoulder, 0.997f * arm_length_m(skeleton_)),
       wrist.rotation});
}

void ArmPlacing::solve(const Vec3& wrist, const Vec3& elbow, const Vec3& turn,
                       const Vec2& shoulder_rad) {
  solve({wrist, pose_[joint(side_, Limb::hand)].rotation}, elbow, shoulder_rad);
  const Quat hand =
      forearm_unrolled() * about_z(turn.z()) * from_rotation_vector({turn.x(), turn.y(), 0});
  stretch_arm_to(skeleton_, pose_, side_, {pose_[joint(side_, Limb::hand)].position, hand});
  limit_wrist(pose_, side_);
}

float ArmPlacing::depth_in_other_arm_m(const Sphere& ball) const {
  constexpr std::array<std::pair<Limb, float>, 3> radii_m{
      {{Limb::upper_arm, 0.05f}, {Limb::lower_arm, 0.036f}, {Limb::hand, 0.02f}}};
  float depth_m = 0;
  for (std::size_t i = 1; i < radii_m.size(); ++i) {
    const Vec3& from = pose_[joint(left, radii_m[i - 1].first)].position;
    const Vec3& to = pose_[joint(left, radii_m[i].first)].position;
    const float t = share_along(from, to, ball.centre);
    const float radius_m = mix(radii_m[i - 1].second, radii_m[i].second, t) * skeleton_.hand_scale;
    depth_m = std::max(depth_m, radius_m + ball.radius_m - (mix(from, to, t) - ball.centre).norm());
  }
  return depth_m;
}

Vec3 ArmPlacing::way_off_other_arm() const {
  constexpr float giving_m = 0.003f;
  const Transform& hand = pose_[joint(side_, Limb::hand)];
  if ((pose_[Joint::chest].inverse() * hand.position).x() > 0.2f * skeleton_.scale)
    return Vec3::Zero();
  HandSensors sensors = HandRig{&skeleton_, side_}.sensors(hand, shapes_[side_]);
  const HandSensors others =
      HandRig{&skeleton_, left}.sensors(pose_[joint(left, Limb::hand)], shapes_[left]);
  // In front it lies on the other hand with its palm, and behind her with its back.
  const float ahead =
      std::clamp(-10 * (pose_[Joint::spine].inverse() * hand.position).z(), -1.0f, 1.0f);
  Vec3 way = Vec3::Zero();
  for (int round = 0; round < 4; ++round) {
    float in_arm_m = 0;
    for (const Sphere& sensor : sensors)
      in_arm_m = std::max(in_arm_m, depth_in_other_arm_m({sensor.centre, 0.5f * sensor.radius_m}));
    const float in_hand_m = std::max(-gap_between_m(sensors, others) - giving_m, 0.0f);
    const Vec3 step = pose_[Joint::chest].rotation * forward() * in_arm_m +
                      hand.rotation * up() * (ahead * in_hand_m);
    if (step.isZero()) break;
    for (Sphere& sensor : sensors) sensor.centre += step;
    way += step;
  }
  return way;
}

std::array<Vec3, 2> ArmPlacing::ways_out() const {
  const Transform& hand = pose_[joint(side_, Limb::hand)];
  const Vec3& elbow = pose_[joint(side_, Limb::lower_arm)].position;
  // Flesh and cloth give a little.
  const Vec3 by_forearm = form_.way_out(mix(elbow, hand.position, 0.5f), 0.022f * skeleton_.scale);
  std::array<Vec3, 2> moves{by_forearm,
                            form_.way_out(elbow, 0.024f * skeleton_.scale) + by_forearm};
  for (const Sphere& sensor : HandRig{&skeleton_, side_}.sensors(hand, shapes_[side_]))
    include(moves[0], form_.way_out(sensor.centre, 0.7f * sensor.radius_m));
  return moves;
}

void ArmPlacing::spread(float angle_rad) {
  const Transform pivot{pose_[joint(side_, Limb::upper_arm)].position};
  const Transform turn{.rotation = about(pose_[Joint::upper_chest].rotation * Vec3::UnitZ(),
                                         sign(side_) * angle_rad)};
  for (const Limb limb : {Limb::upper_arm, Limb::lower_arm, Limb::hand}) {
    Transform& frame = pose_[joint(side_, limb)];
    frame = pivot * turn * pivot.inverse() * frame;
  }
}

void ArmPlacing::place(std::span<const PlaceShare> places, const Vec2& shoulder_rad, float care,
                       Spring<Vec3>& giving_way_m) {
  const Terms loose = terms();
  Terms blend = loose;
  float loose_share = 1;
  float shaped = 0;
  HandShape shape = shapes_[side_];
  for (const auto& [place, share] : places) {
    const Transform anchor = anchor_of(*place);
    const Quat hand = anchor.rotation * look_along(own(place->fingers), -own(place->palm));
    const Vec3 wrist = anchor * Vec3(own(place->offset_m) * size_of(place->on)) -
                       hand * forward() * (place->touch_m * skeleton_.hand_scale);
    solve({wrist, hand}, pose_[Joint::chest].rotation * own(place->elbow), shoulder_rad);
    const Terms there = terms();
    blend.wrist += (there.wrist - loose.wrist) * share;
    blend.wrist.z() += 4 * share * (1 - share) * place->arc_m * skeleton_.scale;
    blend.reach_m += (there.reach_m - loose.reach_m) * share;
    blend.swivel_rad += (there.swivel_rad - loose.swivel_rad) * share;
    blend.turn += (there.turn - loose.turn) * share;
    loose_share -= share;
    shaped += share;
    shape = mix(shape, place->shape, share / shaped);
  }
  shapes_[side_] = mix(shapes_[side_], shape, saturate(shaped));

  const Transform chest = pose_[Joint::chest];
  Vec3 wrist = chest * own({blend.wrist.z() * std::sin(blend.wrist.x()), blend.wrist.y(),
                            blend.wrist.z() * std::cos(blend.wrist.x())});
  // A hand that only hangs goes with its shoulder.
  const float collarbone_m = skeleton_.length_to(joint(side_, Limb::upper_arm));
  wrist +=
      chest.rotation * own({0, shoulder_rad.x(), shoulder_rad.y()}) * (collarbone_m * loose_share);
  // A hand that passed close by the shoulder would whip the elbow round, and one that went to the
  // arm's full length would snap it straight.
  solve({wrist}, -up(), shoulder_rad);
  const Vec3 shoulder = pose_[joint(side_, Limb::upper_arm)].position;
  const Vec3 reach = wrist - shoulder;
  const float arm_m = arm_length_m(skeleton_);
  wrist = shoulder + reach.normalized() * std::clamp(reach.norm(),
                                                     std::min(blend.reach_m, 0.6f * arm_m),
                                                     std::max(blend.reach_m, 0.9f * arm_m));
  Vec3 elbow = about(reach.normalized(), blend.swivel_rad) * usual_elbow(reach);
  solve(wrist, elbow, blend.turn, shoulder_rad);
  for (int round = 0; round < 4; ++round) {
    const auto [of_wrist, of_elbow] = ways_out();
    if (of_wrist.isZero() && of_elbow.isZero()) break;
    wrist += of_wrist * (0.8f * care);
    elbow += of_elbow * (care * 5 / skeleton_.scale);
    solve(wrist, elbow, blend.turn, shoulder_rad);
  }
  if (side_ == left) return;

  // The right arm is posed last, and so is the one to give way. A hand that only brushes past
  // would be flicked aside if it did so at once.
  giving_way_m.follow(chest.rotation.conjugate() * way_off_other_arm(), 0.2f);
  if (giving_way_m.value.norm() > 1e-5f)
    solve(wrist + chest.rotation * giving_way_m.value * care, elbow, blend.turn, shoulder_rad);
}

}  // namespace umwelt
