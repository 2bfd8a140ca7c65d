#include "sim/contact/hand_contact.hpp"

#include "core/spring.hpp"
#include "sim/contact/shove.hpp"

namespace umwelt {
namespace {

constexpr float finger_radps = 16;
constexpr float catch_up_mps = 2.5f;
constexpr float laden_catch_up_mps = 0.2f;
constexpr float fastest_laden_mps = 8;
/// Tracking that moves further than this in a tick was lost and found, and has not travelled.
constexpr float jump_m = 0.2f;
/// A hand held back further than this comes through whatever it is caught on.
constexpr float caught_m = 0.3f;

// A hold is harder to make than to keep, so that it does not flicker.
constexpr float curl_to_hold = 0.2f;
constexpr float curl_to_keep = 0.12f;
constexpr float gap_to_keep_m = 0.008f;
constexpr float opposition_to_keep = 0.1f;

float mean_curl(const HandShape& shape) {
  float sum = 0;
  for (const Finger finger : fingers) sum += curl_of(finger, shape[finger]);
  return sum / 5;
}

/// How closed the hand is, or its thumb and index finger if they pinch.
float closure(const HandShape& shape) {
  return std::max(mean_curl(shape),
                  (curl_of(thumb, shape[thumb]) + curl_of(index_finger, shape[index_finger])) / 2);
}

bool is_pinch(std::span<const SensorContact> contacts, EntityId thing) {
  Box tips;
  for (const SensorContact& contact : contacts) {
    if (contact.at.id != thing) continue;
    if (contact.sensor >= first_palm_sensor || contact.sensor % sensors_per_finger < 2)
      return false;
    tips.extend(contact.at.position);
  }
  return tips.diagonal().norm() < 0.04f;
}

}  // namespace

HandContact::HandContact(std::shared_ptr<const Person> owner, Side side, const Transform& wrist,
                         const HandShape& shape)
    : owner_(std::move(owner)),
      side_(side),
      wrist_(wrist),
      state_{.shape = shape},
      last_wanted_(wrist),
      unladen_(wrist) {}

void HandContact::step(const Transform& wanted_wrist, const HandShape& wanted_shape,
                       const Snapshot& world, Physics& physics, bool feels,
                       std::vector<Event>& events) {
  const float travel_m = (wanted_wrist.position - last_wanted_.position).norm();
  if (travel_m > jump_m && !hold_) wrist_ = unladen_ = wanted_wrist;
  const Box region =
      grown(Box(unladen_.position).extend(wanted_wrist.position).extend(wrist_.position),
            0.35f * owner_->skeleton.hand_scale);
  near_.gather(world, region, state_.held);

  const float curl = closure(wanted_shape);
  most_open_ = std::min(most_open_, curl);
  if (owner_->is_user && !hold_) {
    seating_.step(rig(), wanted_wrist, wrist_, curl, near_.all(), near_.movable().size());
  }
  const std::optional<Transform> seat = seating_.seat(near_.all());
  adjust_offset(wanted_wrist, seat);
  last_wanted_ = wanted_wrist;
  const Transform goal = wanted_wrist * offset_;
  const bool seating = seat && (seat->position - wrist_.position).norm() > 0.002f &&
                       (seat->position - goal.position).norm() > 0.0005f;
  if (hold_) {
    // A surface that suddenly stops or frees the hand must not flick what it holds.
    const Vec3 from = unladen_.position;
    const float behind_m = (goal.position - from).norm();
    const float most_m = std::min(travel_m + laden_catch_up_mps * tick_s + 0.1f * behind_m,
                                  fastest_laden_mps * tick_s);
    move(goal, most_m, false);
    unladen_.position = from + clamp_length(unladen_.position - from, most_m);
    near_.gather(world, region);
  } else {
    move(goal, travel_m + catch_up_mps * tick_s, seating);
    wrist_ = unladen_;
  }

  const bool waiting = seating || seating_.searching();
  state_.shape = close_fingers(rig(), wrist_, state_.shape, waiting ? curled_hand(0) : wanted_shape,
                               near_.all(), finger_radps * tick_s);
  if (hold_) keep_hold(goal, curl, world, events);
  find_contacts(rig().sensors(wrist_, state_.shape), near_.all(), touch_gap_m, state_.contacts);

  if (feels) report_touches(world, events);
  if (hold_ || waiting || passing_through_) return;
  if (curl > std::max(curl_to_hold, most_open_ + 0.05f))
    take_hold(wanted_wrist, wanted_shape, world, events);
  if (!hold_) shove(state_.contacts, goal.position - wrist_.position, world, physics);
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
  unladen_ = through || passing_through_
                 ? next
                 : slide_hand(rig(), state_.shape, unladen_, next, near_.all());
  const float behind_m = (goal.position - unladen_.position).norm();
  passing_through_ = !hold_ && behind_m > (passing_through_ ? 0.01f : caught_m);
}

void HandContact::keep_hold(const Transform& goal, float curl, const Snapshot& world,
                            std::vector<Event>& events) {
  hold_->grip.from = hold_->grip.to;
  hold_->grip.to = unladen_ * hold_->wrist_from_thing;

  // A user's arm is not really pulled, so it is given more slack than an actor's.
  const float most_stretch_m = owner_->is_user ? caught_m : 0.15f;
  const bool overstretched = (goal.position - wrist_.position).norm() > most_stretch_m;
  hold_->overstretched_s = overstretched ? hold_->overstretched_s + tick_s : 0;
  find_contacts(rig().sensors(wrist_, state_.shape), near_.movable(), gap_to_keep_m,
                state_.contacts);
  if (curl < curl_to_keep || opposition(state_.contacts, state_.held) < opposition_to_keep) {
    end_hold(false, world, events);
  } else if (hold_->overstretched_s > (owner_->is_user ? 0.5f : 0.1f)) {
    end_hold(true, world, events);
  }
}

void HandContact::take_hold(const Transform& wanted, const HandShape& wanted_shape,
                            const Snapshot& world, std::vector<Event>& events) {
  for (const Surface& thing : near_.movable()) {
    const auto squeezes = [&](const SensorContact& contact) {
      if (contact.at.id != thing.id || contact.sensor >= first_palm_sensor) return false;
      const Finger finger = fingers[digit_of(contact.sensor)];
      return curl_of(finger, wanted_shape[finger]) > curl_of(finger, state_.shape[finger]) + 0.005f;
    };
    if (opposition(state_.contacts, thing.id) < holding_opposition ||
        std::ranges::none_of(state_.contacts, squeezes)) {
      continue;
    }
    hold_ = {{thing.id, thing.pose, thing.pose, thing.pose.inverse() * wrist_.position},
             wrist_.inverse() * thing.pose};
    state_.held = thing.id;
    offset_ = wanted.inverse() * wrist_;
    seating_.cancel();

    std::vector<std::string> sensors;
    for (const SensorContact& contact : state_.contacts) {
      std::string name = sensor_name(side_, contact.sensor);
      if (contact.at.id == thing.id && std::ranges::count(sensors, name) == 0) {
        sensors.push_back(std::move(name));
      }
    }
    const bool both = world.person(owner_->id)->hands[other(side_)].held == thing.id;
    const char* one = is_pinch(state_.contacts, thing.id) ? "pinch" : "one_hand";
    events.push_back({world.tick,
                      owner_->name,
                      "grasped",
                      world.thing(thing.id)->thing->name,
                      {{"grip", std::string(both ? "two_hands" : one)}, {"contacts", sensors}}});
    return;
  }
}

void HandContact::report_touches(const Snapshot& world, std::vector<Event>& events) {
  // A touch that breaks off for less than this is still the same touch.
  constexpr Tick pause = ticks_per_second / 4;
  std::erase_if(last_touched_,
                [&](const auto& touch) { return world.tick - touch.second > pause; });
  for (const SensorContact& contact : state_.contacts) {
    const auto known =
        std::ranges::find(last_touched_, contact.at.id, &std::pair<EntityId, Tick>::first);
    if (known != last_touched_.end()) {
      known->second = world.tick;
      continue;
    }
    last_touched_.emplace_back(contact.at.id, world.tick);
    events.push_back({world.tick,
                      owner_->name,
                      "touched",
                      world.thing(contact.at.id)->thing->name,
                      {{"part", sensor_name(side_, contact.sensor)}}});
  }
}

void HandContact::follow_held_thing(const Snapshot& world) {
  if (!hold_) return;
  wrist_ = world.thing(state_.held)->pose * hold_->wrist_from_thing.inverse();
  state_.load_n = hold_->grip.load_n;
}

void HandContact::lose(EntityId thing, const Snapshot& world, std::vector<Event>& events) {
  if (state_.held == thing) end_hold(true, world, events);
}

void HandContact::end_hold(bool torn, const Snapshot& world, std::vector<Event>& events) {
  events.push_back({world.tick,
                    owner_->name,
                    torn ? "dropped" : "released",
                    world.thing(state_.held)->thing->name,
                    {}});
  most_open_ = 1;
  hold_.reset();
  state_.held = EntityId::none;
  state_.load_n.setZero();
  unladen_ = wrist_;
}

}  // namespace umwelt
