#include "sim/contact/hand_contact.hpp"

#include <utility>

#include "core/sort_few.hpp"
#include "core/spring.hpp"
#include "sim/contact/shove.hpp"

namespace umwelt {
namespace {

constexpr float finger_radps = 16;
constexpr float catch_up_mps = 2.5f;
constexpr float laden_catch_up_mps = 0.2f;
constexpr float fastest_laden_mps = 15;
/// Tracking that moves further than this in a tick was lost and found, and has not travelled.
constexpr float jump_m = 0.2f;
/// A hand held back further than this comes through whatever it is caught on.
constexpr float caught_m = 0.3f;

constexpr float heaviest_borne_kg = 5;
/// Faster than anyone reaches for a thing.
constexpr float hitting_mps = 2.5f;
constexpr float throwing_mps = 1;
constexpr float clearing_s = 0.15f;

// A hold is harder to make than to keep, so that it does not flicker.
constexpr float curl_to_hold = 0.2f;
constexpr float curl_to_keep = 0.12f;
constexpr float curl_to_open = 0.3f;
constexpr float gap_to_keep_m = 0.008f;
constexpr float opposition_to_keep = 0.1f;

}  // namespace

HandContact::HandContact(std::shared_ptr<const Person> owner, Side side, const Transform& wrist,
                         const HandShape& shape)
    : owner_(std::move(owner)),
      side_(side),
      wrist_(wrist),
      state_{.shape = shape},
      last_wanted_(wrist),
      wanted_shape_(shape),
      unladen_(wrist) {
  if (owner_->is_user) seating_.emplace(rig());
}

void HandContact::step(const Transform& wanted_wrist, const HandShape& tracked_shape, bool clasping,
                       const Snapshot& world, Physics& physics) {
  const float travel_m = (wanted_wrist.position - last_wanted_.position).norm();
  if (travel_m > jump_m && !hold_) wrist_ = unladen_ = wanted_wrist;
  const Box region =
      grown(Box(unladen_.position).extend(wanted_wrist.position).extend(wrist_.position),
            0.35f * owner_->skeleton.hand_scale);
  unladen_before_ = unladen_;
  clearing_s_ -= tick_s;
  const bool hits = gauge_.is_real(travel_m) && !hold_ && travel_m > hitting_mps * tick_s;
  look_round(world, physics, region, hits, state_.held);

  std::optional<Transform> seat;
  wanted_shape_ = tracked_shape;
  if (seating_) {
    seating_->follow(tracked_shape);
    if (!hold_) seating_->look_for_seat(wanted_wrist, wrist_, firm(), world);
    seat = seating_->seat(firm());
    wanted_shape_ = seating_->closing_shape();
  }
  most_open_ = std::min(most_open_, closure_of(tracked_shape));
  adjust_offset(wanted_wrist, seat);
  last_wanted_ = wanted_wrist;
  const Transform goal = wanted_wrist * offset_;
  const bool sliding = seat && (seat->position - wrist_.position).norm() > 0.002f &&
                       (seat->position - goal.position).norm() > 0.0005f;
  if (hold_) {
    // A surface that suddenly stops or frees the hand must not flick what it holds.
    const Vec3 from = unladen_.position;
    const float behind_m = (goal.position - from).norm();
    const float most_m = std::min(travel_m + laden_catch_up_mps * tick_s + 0.1f * behind_m,
                                  fastest_laden_mps * tick_s);
    move(goal, most_m, false);
    unladen_.position = from + clamp_length(unladen_.position - from, most_m);
    look_round(world, physics, region, hits);
  } else {
    move(goal, travel_m + catch_up_mps * tick_s, sliding);
    wrist_ = unladen_;
    for (Surface& borne : std::span(surfaces_).first(flesh_.things.size()))
      borne.pose = wrist_ * unladen_before_.inverse() * borne.pose;
  }

  const bool waiting = sliding || (seating_ && seating_->searching());
  if (waiting) wanted_shape_ = seating_->open_shape();
  state_.shape =
      close_fingers(rig(), wrist_, state_.shape, wanted_shape_, surfaces_, finger_radps * tick_s);
  if (hold_) keep_hold(goal, clasping, physics);
  feel(world);
  present_flesh(physics);

  if (hold_ || waiting || passing_through_) return;
  if (closure_of(tracked_shape) > std::max(curl_to_hold, most_open_ + 0.04f)) {
    for (const Surface& thing : near_.movable()) {
      if (!hold_ && opposition(touching(), thing.id) >= holding_opposition && squeezes(thing.id))
        take_hold(*world.thing(thing.id));
    }
  }
  if (!hold_) shove(touching(), goal.position - wrist_.position, world, physics);
}

void HandContact::look_round(const Snapshot& world, const Physics& physics, const Box& region,
                             bool hits, EntityId except) {
  near_.gather(world, region, except);
  surfaces_.assign(near_.all().begin(), near_.all().end());
  if (clearing_s_ > 0) {
    std::erase_if(surfaces_, [&](const Surface& surface) {
      return surface.id == thrown_ && surface.id != state_.held;
    });
  }
  const auto gives_way = [&](const Surface& surface) {
    const Thing& thing = *world.thing(surface.id)->thing;
    return thing.movable() && !thing.mounting && thing.mass_kg < heaviest_borne_kg &&
           thing.id != state_.held && (hits || physics.is_in_the_air(thing.id));
  };
  sort_few(surfaces_, std::greater(), gives_way);
  const auto firm = std::ranges::partition_point(surfaces_, gives_way);
  flesh_.things.clear();
  std::ranges::transform(surfaces_.begin(), firm, std::back_inserter(flesh_.things), &Surface::id);
}

void HandContact::feel(const Snapshot& world) {
  state_.contacts.clear();
  if (nearest(surfaces_, rig().bounds(wrist_), touch_gap_m + 0.03f))
    find_contacts(rig().sensors(wrist_, state_.shape), surfaces_, touch_gap_m, state_.contacts);
  glances_ = 0;
  for (const auto& [sensor, at] : std::exchange(flesh_.touches, {})) {
    const EntityId thing = at.id;
    const auto is_on_it = [&](const SensorContact& contact) { return contact.at.id == thing; };
    if (world.thing(thing) == nullptr || std::ranges::any_of(state_.contacts, is_on_it)) continue;
    state_.contacts.push_back({sensor, at});
    ++glances_;
  }
}

void HandContact::present_flesh(Physics& physics) {
  if (flesh_.things.empty() || passing_through_) return;
  // Fingers stop where they touch, so it is only the whole hand's motion that strikes.
  flesh_.parts.clear();
  for (const auto& [centre, radius_m] : rig().sensors({}, state_.shape)) {
    const Sphere from{unladen_before_ * centre, radius_m};
    const Sphere to{unladen_ * centre, radius_m};
    flesh_.parts.push_back({{from, from}, {to, to}});
  }
  physics.meet(flesh_);
}

void HandContact::adjust_offset(const Transform& wanted, const std::optional<Transform>& seat) {
  if (hold_) {
    // It fades only as the hand travels, so a held thing never moves by itself.
    constexpr float fade_m = 0.6f;
    offset_ = mix(offset_, {}, saturate((wanted.position - last_wanted_.position).norm() / fade_m));
  } else if (seat) {
    offset_ = mix(wanted.inverse() * (last_wanted_ * offset_), wanted.inverse() * *seat,
                  ease_per_tick(0.025f));
  } else {
    offset_ = mix(offset_, {}, ease_per_tick(0.08f));
  }
}

void HandContact::move(const Transform& goal, float most_m, bool through) {
  const Transform next{unladen_.position + clamp_length(goal.position - unladen_.position, most_m),
                       goal.rotation.normalized()};
  unladen_ =
      through || passing_through_ ? next : slide_hand(rig(), state_.shape, unladen_, next, firm());
  const float behind_m = (goal.position - unladen_.position).norm();
  passing_through_ = !hold_ && behind_m > (passing_through_ ? 0.01f : caught_m);
}

void HandContact::keep_hold(const Transform& goal, bool clasping, Physics& physics) {
  hold_->grip.from = hold_->grip.to;
  hold_->grip.to = unladen_ * hold_->wrist_from_thing;
  hold_->release.follow(hold_->grip.to.position);
  hold_->most_closed = std::max(hold_->most_closed, closure_of(wanted_shape_));

  // A user's arm is not really pulled, so it is given more slack than an actor's.
  const float most_stretch_m = owner_->is_user ? caught_m : 0.15f;
  const bool overstretched = (goal.position - wrist_.position).norm() > most_stretch_m;
  hold_->overstretched_s = overstretched ? hold_->overstretched_s + tick_s : 0;
  find_contacts(rig().sensors(wrist_, state_.shape), near_.movable(), gap_to_keep_m,
                state_.contacts);
  if (!clasping &&
      (!is_closed() || opposition(state_.contacts, state_.held) < opposition_to_keep)) {
    let_go(physics);
  } else if (hold_->overstretched_s > (owner_->is_user ? 0.5f : 0.1f)) {
    end_hold(true);
  }
}

void HandContact::let_go(Physics& physics) {
  const Vec3 velocity_mps = hold_->release.velocity_mps();
  // A thing that something holds back is not going as fast as the hand.
  const bool follows =
      (unladen_.position - wrist_.position).norm() < 0.02f + 3 * tick_s * velocity_mps.norm();
  if (follows && velocity_mps.norm() > throwing_mps) {
    if (hold_->release.jitters()) physics.send_off(state_.held, velocity_mps);
    thrown_ = state_.held;
    clearing_s_ = clearing_s;
    std::erase_if(surfaces_, [&](const Surface& surface) { return surface.id == thrown_; });
    wrist_ = unladen_;
  }
  end_hold(false);
}

bool HandContact::is_closed() const { return closure_of(wanted_shape_) >= curl_to_keep; }

bool HandContact::has_opened() const {
  return hold_ && closure_of(wanted_shape_) < hold_->most_closed - curl_to_open;
}

bool HandContact::squeezes(EntityId thing) const {
  return std::ranges::any_of(touching(), [&](const SensorContact& contact) {
    if (contact.at.id != thing || contact.sensor >= first_palm_sensor) return false;
    const Finger finger = fingers[digit_of(contact.sensor)];
    return curl_of(finger, wanted_shape_[finger]) > curl_of(finger, state_.shape[finger]) + 0.005f;
  });
}

void HandContact::take_hold(const ThingState& thing) {
  state_.held = thing.thing->id;
  Transform pose = thing.pose;
  if (bears(state_.held)) {
    // The hand is already where this tick will take it, and the thing is not.
    const Surface& borne = *std::ranges::find(surfaces_, state_.held, &Surface::id);
    pose = borne.pose;
    wrist_.position += way_out({&borne, 1}, rig().sensors(wrist_, state_.shape));
  }
  hold_ = {{state_.held, thing.pose, pose, pose.inverse() * wrist_.position},
           wrist_.inverse() * pose};
  stay();
  if (seating_) seating_->leave_seat();
}

void HandContact::stay() {
  offset_ = last_wanted_.inverse() * wrist_;
  unladen_ = wrist_;
}

void HandContact::follow_held_thing(const Snapshot& world) {
  if (!hold_) return;
  wrist_ = world.thing(state_.held)->pose * hold_->wrist_from_thing.inverse();
  state_.load_n = hold_->grip.load_n;
}

void HandContact::leap(const Transform& by, const Vec3& drawn_in_m) {
  for (Transform* frame : {&wrist_, &last_wanted_, &unladen_, &unladen_before_})
    *frame = {by * frame->position, (by.rotation * frame->rotation).normalized()};
  if (!hold_) return;
  for (Transform* frame : {&wrist_, &unladen_, &unladen_before_}) frame->position += drawn_in_m;
  offset_.position += last_wanted_.rotation.conjugate() * drawn_in_m;
  hold_->grip.to = unladen_ * hold_->wrist_from_thing;
  hold_->release = {};
}

void HandContact::lose(EntityId thing) {
  if (hold_ && state_.held == thing) end_hold(true);
}

void HandContact::end_hold(bool torn) {
  torn_ = torn;
  most_open_ = 1;
  hold_.reset();
  state_.held = EntityId::none;
  state_.load_n.setZero();
  unladen_ = unladen_before_ = wrist_;
}

}  // namespace umwelt
