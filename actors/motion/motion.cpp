#include "actors/motion/motion.hpp"

#include "actors/motion/demeanour/body_language.hpp"
#include "actors/motion/sitting/sitter.hpp"
#include "actors/motion/speech/speaker.hpp"
#include "actors/motion/whole_body_ik.hpp"

namespace umwelt {

Motion::Motion(const Skeleton& skeleton, const Transform& ground, Random random,
               const Appearance& appearance)
    : skeleton_(skeleton),
      travel_(Travel::standing_on(ground)),
      gait_(skeleton, ground),
      gaze_(travel_.yaw_rad),
      arms_{Arm(skeleton, left), Arm(skeleton, right)},
      liveliness_(Random(random.next())),
      face_(random),
      sitter_(std::make_unique<Sitter>(skeleton, Random(random.next(), "sitting"))),
      body_language_(
          std::make_unique<BodyLanguage>(skeleton, appearance, Random(random.next(), "eyes"))),
      speaker_(std::make_unique<Speaker>(Random(random.next(), "speech"))) {}

Motion::Motion(Motion&&) noexcept = default;
Motion& Motion::operator=(Motion&&) noexcept = default;
Motion::~Motion() = default;

WantedPose Motion::step(const Intent& intent, const Vec3& position, std::optional<float> face_m) {
  // Contact can stop a walk, but not a run that keeps coming.
  constexpr float walking_mps = 2;
  travel_.velocity_mps = held_back(travel_.velocity_mps, position - travel_.position, walking_mps);
  travel_.position = position;
  const Transform asked_from = travel_.ground();
  clips_.cue(intent);
  const Vec3& style =
      style_.follow({intent.style.tired, intent.style.happy, intent.style.brisk}, 1);
  const auto move_body = choose_legs(intent);
  cue_body_language(intent, move_body, face_m);
  WantedPose wanted = (this->*move_body)(intent, asked_from);
  Pose& pose = wanted.pose;
  clips_.pose_body(skeleton_, wanted);
  gaze_.step(skeleton_, wanted.ground, speaker_->gaze(intent), intent.head_turn_rad, pose,
             speaker_->added_to(body_language_->head_carriage()));
  for (const Side side : sides) move_arm(side, intent, asked_from, wanted);
  speaker_->pose_arms(skeleton_, intent, wanted);
  if (boxer_ && boxer_->is_done()) {
    boxer_.reset();
    gait_.resume(skeleton_, pose, travel_.position.y());
  }
  clips_.pose_head_and_arms(skeleton_, wanted);
  for (const Side side : sides) shape_hand(skeleton_, pose, side, wanted.hands[side]);
  wanted.face = face_.step(gaze_, std::max(intent.warmth, intent.style.happy), style.x(),
                           body_language_->manner());
  speaker_->add_to(wanted.face);
  return wanted;
}

Motion::MoveBody Motion::choose_legs(const Intent& intent) {
  // Whichever has the legs keeps them until it is done, and then gives them to the gait.
  if (boxer_) return &Motion::box;
  const bool was_sitting = sitter_->has_the_legs();
  if (!was_sitting && footwork_.cue(intent, gait_, travel_)) return &Motion::pick_steps;
  if (sitter_->cue(intent, gait_, travel_)) return &Motion::sit;
  if (!intent.fighting || was_sitting) return &Motion::walk;
  boxer_.emplace(gait_);
  return &Motion::box;
}

void Motion::cue_body_language(const Intent& intent, MoveBody move_body,
                               std::optional<float> face_m) {
  using enum BodyLanguage::Footing;
  constexpr float running_mps = 2.2f;
  BodyLanguage::Footing footing = sitter_->is_settled() ? seated : busy;
  if (move_body == &Motion::walk && !intent.seat && travel_.velocity_mps.norm() < running_mps)
    footing = intent.stride ? walking : standing;
  body_language_->cue(skeleton_, intent, footing, travel_.ground(), face_m);
  speaker_->cue(intent, travel_.ground(), footing != busy);
  travel_.stance_m = body_language_->stance_m();
}

void Motion::move_arm(Side side, const Intent& intent, const Transform& asked_from,
                      WantedPose& wanted) {
  Pose& pose = wanted.pose;
  const std::optional<Reach>& asked = intent.hands[side];
  const std::optional<Reach> resting =
      asked ? std::nullopt : sitter_->resting_hand(skeleton_, side, pose);
  arms_[side].step(skeleton_, asked ? asked : resting, asked_from, wanted.ground,
                   footwork_.added_to(body_language_->swung(side, gait_.arm_swing(side)), side),
                   pose);
  if (!asked) footwork_.pose_arm(skeleton_, side, pose);
  sitter_->pose_arm(skeleton_, side, resting.has_value(), pose);
  wanted.hands[side] = arms_[side].shape();
  body_language_->pose_arm(skeleton_, side, wanted);
  if (boxer_) boxer_->pose_arm(skeleton_, wanted.ground, side, pose, wanted.hands[side]);
}

WantedPose Motion::walk(const Intent& intent, const Transform& asked_from) {
  for (const Pose* left_as :
       {clips_.handed_back(), footwork_.handed_back(), sitter_->handed_back()}) {
    if (left_as != nullptr) gait_.resume(skeleton_, *left_as, travel_.position.y());
  }
  if (!clips_.carry(skeleton_, travel_)) steer(travel_, intent);
  gait_.step(skeleton_, travel_, intent.terrain,
             {style_.value.x(), style_.value.y(), style_.value.z()});

  WantedPose wanted{travel_.ground()};
  pose_trunk(skeleton_, wanted.ground,
             gait_.walking(skeleton_, wanted.ground,
                           footwork_.straightening(skeleton_, posture_for(intent, asked_from))),
             wanted.pose);
  gait_.pose_legs(skeleton_, wanted.pose);
  for (const Side side : sides) wanted.footfall[side] = gait_.footfall(side);
  return wanted;
}

WantedPose Motion::pick_steps(const Intent& intent, const Transform& asked_from) {
  footwork_.carry(skeleton_, travel_);
  WantedPose wanted{.ground = travel_.ground(), .picks_steps = true};
  wanted.footfall =
      footwork_.pose_body(skeleton_, wanted.ground, posture_for(intent, asked_from), wanted.pose);
  return wanted;
}

WantedPose Motion::box(const Intent& intent, const Transform& asked_from) {
  boxer_->cue(intent.fighting);
  boxer_->carry(travel_);
  WantedPose wanted{travel_.ground()};
  wanted.footfall =
      boxer_->pose_body(skeleton_, travel_, posture_for(intent, asked_from), wanted.pose);
  return wanted;
}

WantedPose Motion::sit(const Intent& intent, const Transform& asked_from) {
  sitter_->carry(skeleton_, intent, body_language_->leans_forward(), travel_);
  WantedPose wanted{.ground = travel_.ground(), .seated = sitter_->seated()};
  const Posture posture =
      posture_for(intent, asked_from * Transform{sitter_->hips_shift(skeleton_)});
  sitter_->pose_body(skeleton_, wanted.ground, posture, wanted.pose);
  body_language_->pose_legs(skeleton_, wanted.pose);
  return wanted;
}

Posture Motion::posture_for(const Intent& intent, const Transform& asked_from) {
  WristGoals wrists;
  for (const Side side : sides) {
    if (const std::optional<Reach>& reach = intent.hands[side])
      wrists[side] = asked_from.inverse() * reach->bound_for.value_or(reach->wrist.position);
  }
  const Posture needed =
      posture_to_reach(skeleton_, wrists, intent.poise.value_or(Poise{}), sitter_->has_the_legs());
  // Straightening up from a crouch is slower than going down into it.
  const float easy_s = needed.crouch_m < hip_shifts_m_.value.x() - 0.02f ? 1.3f : 0.6f;
  const float settle_s = intent.poise ? 0.35f : easy_s;
  const float looking_rad = intent.poise ? 0 : gaze_.twist_rad();
  const Vec3& turns = trunk_turns_rad_.follow(
      {needed.lean_rad, needed.bend_rad, needed.twist_rad + looking_rad}, settle_s);
  const Vec3& shifts =
      hip_shifts_m_.follow({needed.crouch_m, needed.setback_m, needed.sway_m}, settle_s);
  Posture posture{turns.x(), turns.y(), turns.z(), shifts.x(), shifts.y(), shifts.z()};
  const bool idle = gait_.feet().standing() && !boxer_ && !intent.stride && !intent.step &&
                    !intent.seat && !sitter_->has_the_legs() && !wrists[left] && !wrists[right];
  liveliness_.step(skeleton_, idle, travel_.velocity_mps.norm(), posture);
  return body_language_->carried(skeleton_, posture);
}

}  // namespace umwelt
