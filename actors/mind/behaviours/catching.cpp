#include "actors/mind/behaviours/catching.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"

namespace umwelt {
namespace {

/// The hands are going at this share of the thing's speed when it meets them.
constexpr float giving = 0.3f;
constexpr Tick fingers_lead = 3;
constexpr Tick closing = 6;
constexpr float giving_s = 0.2f;
constexpr Tick patience = 30;
constexpr Tick gathering = 36;
constexpr Tick changing_grip = 24;
/// Anything slower is being handed, and not thrown.
constexpr float thrown_mps = 1.6f;
constexpr float largest_in_one_hand_m = 0.05f;
constexpr float largest_m = 0.2f;
/// A smaller step than this is not worth taking.
constexpr float least_step_m = 0.22f;

bool holds(const Belief& belief, Side side, EntityId thing) {
  return belief.self().hands[side].held == thing;
}

/// From close by, a brisk offer looks at first like a toss. So from anywhere does the swing of a
/// walker's arm.
bool may_be_handed(const Belief& belief, const Track& thing, const Flight& flight) {
  constexpr float walking_mps = 0.5f;
  const Track* holder = holder_of(belief, thing);
  return !flight.is_evident() && holder != nullptr &&
         ((holder->position - belief.here()).norm() < 1.6f ||
          holder->course.velocity_mps.norm() > walking_mps);
}

}  // namespace

std::optional<Decision> Catching::operator()(const Me& me) {
  flights_.watch(me.belief);
  if (!attempt_) look_out(me);
  if (!attempt_) return std::nullopt;
  if (holds(me.belief, left, attempt_->seems) || holds(me.belief, right, attempt_->seems))
    return gather_in(me);

  const bool is_over = me.belief.now() > attempt_->meeting.tick + patience;
  if (is_over || attempt_->held || !keep_up(me)) {
    const bool missed = attempt_->was_flying || attempt_->held;
    attempt_.reset();
    return missed ? std::optional(setback(fmt::format("missed {}", name_))) : std::nullopt;
  }
  feel_for_it(me);
  return act(go_for_it(me), phrase("catching {}", name_));
}

void Catching::look_out(const Me& me) {
  const std::array free{holds(me.belief, left, EntityId::none),
                        holds(me.belief, right, EntityId::none)};
  if (!free[left] && !free[right]) return;
  for (const auto& [id, thing] : me.belief.tracks()) {
    const Flight* flight = flights_.of(me.belief, thing);
    const float radius_m = ball_radius_m(thing);
    if (flight == nullptr || thing.source == Source::touch ||
        flight->at(flight->seen_at()).velocity_mps.norm() < thrown_mps ||
        radius_m > (free[left] && free[right] ? largest_m : largest_in_one_hand_m)) {
      continue;
    }
    const std::optional<Meeting> meeting = meet(me, *flight, radius_m);
    if (!meeting || (attempt_ && attempt_->meeting.tick <= meeting->tick)) continue;
    if (may_be_handed(me.belief, thing, *flight)) continue;
    attempt_ = {id, thing.seems(), radius_m, free, *meeting};
    name_ = thing.name;
  }
}

bool Catching::keep_up(const Me& me) {
  Attempt& attempt = *attempt_;
  const Tick now = me.belief.now();
  if (now >= attempt.meeting.tick) return true;
  const Track* thing = me.belief.find(attempt.thing);
  const Flight* flight = thing != nullptr ? flights_.of(me.belief, *thing) : nullptr;
  // One odd glance breaks off a flight, and the next starts another.
  if (flight == nullptr) return thing != nullptr;
  attempt.was_flying = attempt.was_flying || flight->is_evident();
  attempt.radius_m = ball_radius_m(*thing);
  if (attempt.meeting.tick - now < 9) {
    // It is too late to choose another moment, but not to mend the place.
    attempt.meeting.place = flight->at(attempt.meeting.tick).position;
    return true;
  }
  const std::optional<Meeting> meeting = meet(me, *flight, attempt.radius_m);
  if (meeting) attempt.meeting = *meeting;
  return meeting || !flight->is_evident();
}

void Catching::feel_for_it(const Me& me) {
  Meeting& meeting = attempt_->meeting;
  Vec3 sum = Vec3::Zero();
  int count = 0;
  for (const FeltHand& hand : me.belief.self().hands) {
    for (const SensorContact& touch : hand.touches) {
      if (touch.at.id != attempt_->seems) continue;
      sum += touch.at.position - touch.at.normal * attempt_->radius_m;
      ++count;
    }
  }
  if (count == 0) return;
  attempt_->was_flying = true;
  meeting.tick = std::min(meeting.tick, me.belief.now());
  // Hands that went on following what they are pushing would run away with it.
  if (me.belief.now() > meeting.tick + closing) return;
  meeting.place = sum / static_cast<float>(count) - given_m(me.belief.now());
}

Vec3 Catching::given_m(Tick tick) const {
  const float since_s = std::clamp(seconds_in(tick - attempt_->meeting.tick), 0.0f, giving_s);
  return attempt_->meeting.velocity_mps * (giving * since_s * (1 - since_s / (2 * giving_s)));
}

Cradle Catching::cradle(const Vec3& centre, float closed) const {
  return {centre, attempt_->radius_m, attempt_->meeting.velocity_mps.normalized(),
          attempt_->with[left] && attempt_->with[right], closed};
}

Intent Catching::go_for_it(const Me& me) const {
  const Meeting& meeting = attempt_->meeting;
  const Tick now = me.belief.now();
  const Vec3& here = me.belief.here();
  Intent intent{
      .face = here - horizontal(meeting.velocity_mps), .gaze = meeting.place, .absorption = 1};
  const Track* thing = me.belief.find(attempt_->thing);
  if (const Flight* flight = thing != nullptr ? flights_.of(me.belief, *thing) : nullptr)
    intent.gaze = flight->at(std::min(now + 2, meeting.tick)).position;
  const float step_m = horizontal(meeting.stance - here).norm() - least_step_m / 2;
  if (step_m > least_step_m / 2 && now < meeting.tick)
    intent.stride = {meeting.stance, step_m, 1.6f, step_m, true, 3};
  const float low = smoothstep(1.15f, 0.6f, (meeting.place - here).y() / me.skeleton.scale);
  intent.poise = {.crouch_m = (0.02f + 0.16f * low) * me.skeleton.scale};
  for (const Side side : sides) {
    if (attempt_->with[side]) intent.hands[side] = hand_for_it(me, side);
  }
  return intent;
}

Reach Catching::hand_for_it(const Me& me, Side side) const {
  const Meeting& meeting = attempt_->meeting;
  const Tick now = me.belief.now();
  const auto wrist_at = [&](Tick tick) {
    const float closed =
        saturate(static_cast<float>(tick - meeting.tick) / static_cast<float>(closing));
    return wrist_in(me, cradle(meeting.place + given_m(tick), closed), side);
  };
  // Until the thing is there she heads for the meeting, and from then on for just ahead.
  const Tick due = std::max(meeting.tick, now + 4);
  const Tick aimed = now < meeting.tick ? meeting.tick : due;
  const Transform wrist = wrist_at(aimed);
  const Transform next = wrist_at(aimed + 1);
  const Cradle shape = cradle(meeting.place, 0);
  return {.wrist = wrist,
          .shape = now < meeting.tick - fingers_lead ? open_fingers(me, shape, side)
                                                     : closed_fingers(me, shape, side),
          .timing = Timing{seconds_in(aimed - now), (next.position - wrist.position) / tick_s,
                           rotation_vector(next.rotation * wrist.rotation.conjugate()) / tick_s},
          .bound_for = wrist_at(meeting.tick).position};
}

Decision Catching::gather_in(const Me& me) {
  Attempt& attempt = *attempt_;
  const Tick now = me.belief.now();
  if (!attempt.held_at) attempt.held_at = now;
  const Tick held_for = now - *attempt.held_at;
  const Track* thing = me.belief.find(attempt.thing);
  const Phrase reason = phrase("caught {}", name_);
  // The hands finish closing, and wait if she has yet to make out what is in them.
  const bool is_known = thing != nullptr && thing->source == Source::touch;
  const bool is_closing = !attempt.held && held_for < closing && !holds_with_both(me.belief);
  if (is_closing || (!is_known && held_for < ticks_per_second)) {
    attempt.meeting.tick = std::min(attempt.meeting.tick, *attempt.held_at);
    return act(go_for_it(me), reason);
  }
  if (!is_known || held_for > gathering + (attempt.leaving ? changing_grip : 0)) {
    attempt_.reset();
    return succeed(reason);
  }

  if (!attempt.held || attempt.held->only_hand().has_value() == holds_with_both(me.belief))
    attempt.held.emplace(me.belief, *thing);
  Intent intent{.gaze = thing->position,
                .absorption = 1,
                .hands = attempt.held->at_ready(me),
                .warmth = 0.8f};
  for (const Side side : {right, left}) {
    const FeltHand& hand = me.belief.self().hands[side];
    if (held_for == gathering && !attempt.leaving && !attempt.held->only_hand() &&
        attempt.radius_m < largest_in_one_hand_m &&
        opposition(hand.touches, attempt.seems) > holding_opposition) {
      attempt.leaving = other(side);
    }
  }
  for (const Side side : sides) {
    if (!attempt.with[side]) continue;
    const bool keeps_it = intent.hands[side] && side != attempt.leaving;
    if (!keeps_it) intent.hands[side] = hand_expecting(me, side);
    intent.hands[side]->shape =
        keeps_it ? closed_fingers(me, cradle(thing->position, 1), side) : curled_hand(0);
  }
  return act(intent, reason);
}

}  // namespace umwelt
