#include "actors/mind/doors/door_pull.hpp"

#include <fmt/format.h>

#include <utility>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/routes/floor_map.hpp"
#include "body/hand/trial_grasp.hpp"

namespace umwelt {
namespace {

constexpr float standing_off_m = 0.5f;  // On a figure of scale 1.
/// From the free edge's sweep to her middle.
constexpr float clear_of_sweep_m = 0.33f;
/// The edge goes this far past her before she lets go.
constexpr float past_her_rad = radians(2);
/// Her hand gets no further ahead of the handle than this, or it would be torn off.
constexpr float trying_lead_m = 0.07f;
constexpr float drawing_lead_m = 0.16f;
constexpr float drawing_mps = 0.75f;
constexpr float gives_m = 0.03f;
constexpr float tries_for_s = 0.8f;
constexpr int most_misses = 4;

bool has_room(FloorMap& floor, const Vec3& stance) {
  return floor.room(floor.tread_at(stance)) >= Room::enough;
}

}  // namespace

DoorPull::DoorPull(Doorway way, Side side) : way_(std::move(way)), side_(side) {}

Decision DoorPull::operator()(const Me& me, const Leaf& seen) {
  in_phase_.tick();
  switch (phase_) {
    case Phase::stepping_up:
      return step_up(me, seen);
    case Phase::drawing:
      return draw(me, seen);
    case Phase::letting_go:
      return let_go(me, seen);
    default:
      return take_hold(me, seen);
  }
}

void DoorPull::choose_stances(const Me& me, const Leaf& seen) {
  const float width_m = way_.shut.width_m;
  const float off_m = standing_off_m * me.skeleton.scale;
  if (seen.slides()) {
    to_ = width_m - 0.08f;
    first_stance_ = way_.at(width_m - 0.2f, off_m - 0.04f);
    last_stance_ = way_.at(0.3f, off_m - 0.04f);
    return;
  }
  // She stands beside the free edge, unless a wall is there.
  FloorMap floor(me);
  const float opening = std::max(way_.opening_of(seen), 0.0f);
  for (const float past_m : {0.06f, -0.05f, -0.15f, -0.25f}) {
    first_stance_ = seen.edge() + seen.along * (past_m + 0.5f * std::sin(opening)) +
                    way_.out_at(opening) * (off_m * std::cos(opening));
    if (has_room(floor, first_stance_)) break;
  }
  const float radius_m = width_m + clear_of_sweep_m;
  for (const float angle_deg : {52.0f, 60.0f, 68.0f, 44.0f}) {
    const float angle_rad = std::max(radians(angle_deg), opening + radians(5));
    last_stance_ = way_.at(radius_m * std::cos(angle_rad), radius_m * std::sin(angle_rad));
    to_ = angle_rad + past_her_rad;
    if (has_room(floor, last_stance_)) break;
  }
}

Intent DoorPull::standing_at(const Me& me, const Vec3& stance, const Vec3& hand) const {
  Intent intent{.face = hand, .gaze = hand};
  const float left_m = apart_m(me.belief.here(), stance);
  if (left_m > 0.03f) {
    intent.stride = {.toward = stance,
                     .left_m = left_m,
                     .speed_mps = std::min(me.walk_speed_mps, 0.9f),
                     .keeps_facing = phase_ != Phase::stepping_up};
  }
  return intent;
}

Decision DoorPull::step_up(const Me& me, const Leaf& seen) {
  if (misses_ >= most_misses) return fail("the fingers keep slipping");
  if (!grasp_) {
    choose_stances(me, seen);
    grasp_.emplace(me, side_, seen, way_.out_at(way_.opening_of(seen)));
  }
  grasp_->advance(me);
  const Vec3 hand = seen.edge() - seen.along * 0.1f + up();
  Intent intent = standing_at(me, first_stance_, hand);
  const float left_m = apart_m(me.belief.here(), first_stance_);
  if (left_m < 0.6f) intent.hands[side_] = hand_at_ready(me, side_, hand.y());
  if (grasp_->finished() && (left_m < 0.1f || in_phase_.seconds() > 3)) {
    if (!grasp_->best()) return fail("no hold");
    leaf_from_wrist_ = *grasp_->best();
    enter(Phase::lining_up);
  }
  return act(intent, phrase("stepping up to {}", seen.name));
}

Decision DoorPull::take_hold(const Me& me, const Leaf& seen) {
  Reach hand{seen.surface.pose * leaf_from_wrist_, curled_hand(0), 0.3f};
  const Vec3 inward = hand.wrist.rotation * hand_approach();
  const auto off_m = [&] { return (me.belief.wrist(side_).position - hand.wrist.position).norm(); };
  if (phase_ == Phase::lining_up) {
    hand.wrist.position -= inward * (0.8f * approach_length_m);
    hand.settle_s = 0.4f;
    if (off_m() < 0.02f || in_phase_.seconds() > 1.2f) enter(Phase::coming_on);
  } else if (phase_ == Phase::coming_on) {
    if (off_m() < 0.004f || in_phase_.seconds() > 0.6f) enter(Phase::closing);
  } else {
    hand.shape = curled_hand(saturate(0.15f + in_phase_.seconds() / 0.3f));
    if (holds(me, seen)) {
      leaf_from_wrist_ = seen.surface.pose.inverse() * me.belief.wrist(side_);
      from_ = best_ = way_.opening_of(seen);
      since_best_.restart();
      enter(Phase::drawing);
    } else if (in_phase_.seconds() > 0.7f) {
      try_another_hold();
    }
  }
  Intent intent = standing_at(me, first_stance_, hand.wrist * Vec3(0, 0, -0.1f));
  intent.hands[side_] = hand;
  return act(intent, phrase("reaching for {}", seen.name));
}

float DoorPull::felt_opening(const Me& me) const {
  const Vec3 when_shut = way_.shut.surface.pose * leaf_from_wrist_.position;
  const Vec3& wrist = me.belief.wrist(side_).position;
  return way_.shut.slides() ? way_.shut.along.dot(when_shut - wrist)
                            : way_.angle_of(wrist) - way_.angle_of(when_shut);
}

Decision DoorPull::draw(const Me& me, const Leaf& seen) {
  const float metres = seen.slides() ? 1 : seen.width_m;  // For each unit of opening.
  const float opening = felt_opening(me);
  if (opening > best_ + gives_m / metres) {
    best_ = opening;
    gave_ = true;
    since_best_.restart();
  }
  const float planned = from_ + drawing_mps / metres * in_phase_.seconds();
  const float lead_m = gave_ ? drawing_lead_m : trying_lead_m;
  const Transform wrist =
      way_.leaf_at(std::min({planned, opening + lead_m / metres, to_ + trying_lead_m / metres}))
          .surface.pose *
      leaf_from_wrist_;
  if (!holds(me, seen) && !gave_) {
    try_another_hold();
  } else if (!holds(me, seen) || opening > to_ || since_best_.tick() > tries_for_s) {
    released_at_ = me.belief.wrist(side_);
    enter(Phase::letting_go);
  }
  const float share = !gave_          ? 0
                      : seen.slides() ? saturate(opening / to_ + 0.2f)
                                      : saturate(opening / to_ + 0.45f);
  Intent intent = standing_at(me, mix(first_stance_, last_stance_, share), wrist.position);
  intent.hands[side_] = Reach{wrist, curled_hand(1), 0.2f};
  ready_other_hand(me, intent);
  return act(intent, phrase("{} {}", seen.slides() ? "sliding" : "pulling", seen.name));
}

Decision DoorPull::let_go(const Me& me, const Leaf& seen) {
  // The hand goes with the door for as long as the fingers are round it, and then backs off.
  if (holds(me, seen)) released_at_ = me.belief.wrist(side_);
  const Vec3 away = (way_.out_at(best_) - released_at_.rotation * hand_approach()).normalized();
  const float off_m = away.dot(me.belief.wrist(side_).position - released_at_.position);
  if (off_m > 0.07f || in_phase_.seconds() > 0.7f)
    return gave_ ? succeed(fmt::format("pulled {}", seen.name)) : setback("it does not give");
  Transform wrist = released_at_;
  if (!holds(me, seen)) wrist.position += away * 0.16f;
  Intent intent =
      standing_at(me, gave_ && !seen.slides() ? last_stance_ : me.belief.here(), wrist.position);
  intent.hands[side_] = Reach{wrist, curled_hand(0), 0.25f};
  ready_other_hand(me, intent);
  return act(intent, phrase("letting go of {}", seen.name));
}

void DoorPull::ready_other_hand(const Me& me, Intent& intent) const {
  if (gave_ && !way_.shut.slides() && !me.belief.holding(other(side_)))
    intent.hands[other(side_)] = hand_at_ready(me, other(side_), me.belief.here().y() + 2);
}

bool DoorPull::holds(const Me& me, const Leaf& seen) const {
  return me.belief.self().hands[side_].held == seen.surface.id;
}

void DoorPull::try_another_hold() {
  ++misses_;
  grasp_.reset();
  enter(Phase::stepping_up);
}

void DoorPull::enter(Phase phase) {
  phase_ = phase;
  in_phase_.restart();
}

}  // namespace umwelt
