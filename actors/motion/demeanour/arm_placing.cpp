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

void keep_longer(Vec3& longest, const Vec3& move) {
  if (move.squaredNorm() > longest.squaredNorm()) longest = move;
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

Quat ArmPlacing::forearm_unrolled() const {
  return look_along(pose_[joint(side_, Limb::lower_arm)].rotation * forward(),
                    pose_[joint(side_, Limb::upper_arm)].rotation * up());
}

ArmPlacing::Terms ArmPlacing::terms() const {
  const Transform into_chest = pose_[Joint::chest].inverse();
  const Transform& upper = pose_[joint(side_, Limb::upper_arm)];
  const Transform& hand = pose_[joint(side_, Limb::hand)];
  const Vec3 wrist = own(into_chest * hand.position);
  const Vec3 elbow = (hand.position - upper.position).cross(upper.rotation * up() * sign(side_));
  // Angles are cut where no hand goes: behind the other shoulder.
  const float round_rad = wrap_angle(std::atan2(wrist.x(), wrist.z()) - radians(60)) + radians(60);
  const Quat turn = forearm_unrolled().conjugate() * hand.rotation;
  const float roll_rad = wrap_angle(2 * std::atan2(turn.z(), turn.w()));
  const Vec3 bend = rotation_vector(about_z(-roll_rad) * turn);
  return {{round_rad, wrist.y(), horizontal(wrist).norm()},
          into_chest.rotation * elbow.normalized(),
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

std::array<Vec3, 2> ArmPlacing::ways_out() const {
  const Transform& hand = pose_[joint(side_, Limb::hand)];
  const Vec3& elbow = pose_[joint(side_, Limb::lower_arm)].position;
  // Flesh and cloth give a little.
  const Vec3 by_forearm = form_.way_out(mix(elbow, hand.position, 0.5f), 0.022f * skeleton_.scale);
  std::array<Vec3, 2> moves{by_forearm,
                            form_.way_out(elbow, 0.024f * skeleton_.scale) + by_forearm};
  for (const Sphere& sensor : HandRig{&skeleton_, side_}.sensors(hand, shape_))
    keep_longer(moves[0], form_.way_out(sensor.centre, 0.7f * sensor.radius_m));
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

void ArmPlacing::place(std::span<const PlaceShare> places, const Vec2& shoulder_rad, float care) {
  const Terms loose = terms();
  Terms blend = loose;
  float loose_share = 1;
  float shaped = 0;
  HandShape shape = shape_;
  for (const auto& [place, share] : places) {
    const Transform anchor = anchor_of(*place);
    const float size =
        place->on == HandPlace::On::shoulder ? arm_length_m(skeleton_) / 0.485f : skeleton_.scale;
    const Quat hand = anchor.rotation * look_along(own(place->fingers), -own(place->palm));
    const Vec3 wrist = anchor * Vec3(own(place->offset_m) * size) -
                       hand * forward() * (place->touch_m * skeleton_.hand_scale);
    solve({wrist, hand}, pose_[Joint::chest].rotation * own(place->elbow), shoulder_rad);
    const Terms there = terms();
    blend.wrist += (there.wrist - loose.wrist) * share;
    blend.wrist.z() += 4 * share * (1 - share) * place->arc_m * skeleton_.scale;
    blend.elbow += (there.elbow - loose.elbow) * share;
    blend.turn += (there.turn - loose.turn) * share;
    loose_share -= share;
    shaped += share;
    shape = mix(shape, place->shape, share / shaped);
  }
  shape_ = mix(shape_, shape, saturate(shaped));

  const Transform chest = pose_[Joint::chest];
  Vec3 wrist = chest * own({blend.wrist.z() * std::sin(blend.wrist.x()), blend.wrist.y(),
                            blend.wrist.z() * std::cos(blend.wrist.x())});
  // A hand that only hangs goes with its shoulder.
  const float collarbone_m = skeleton_.length_to(joint(side_, Limb::upper_arm));
  wrist +=
      chest.rotation * own({0, shoulder_rad.x(), shoulder_rad.y()}) * (collarbone_m * loose_share);
  Vec3 elbow = chest.rotation * blend.elbow;
  solve(wrist, elbow, blend.turn, shoulder_rad);
  for (int round = 0; round < 4; ++round) {
    const auto [of_wrist, of_elbow] = ways_out();
    if (of_wrist.isZero() && of_elbow.isZero()) break;
    wrist += of_wrist * (0.8f * care);
    elbow += of_elbow * (care * 5 / skeleton_.scale);
    solve(wrist, elbow, blend.turn, shoulder_rad);
  }
}

}  // namespace umwelt
