#include "sim/contact/clasp.hpp"

namespace umwelt {
namespace {

using Hands = std::array<HandContact, 2>;

/// Open hands hold only if they are meant to be this much nearer each other than the thing allows.
constexpr float pressing_m = 0.01f;
// They lose it when they are meant to be this much further apart.
constexpr float slack_when_open_m = 0.01f;
constexpr float slack_when_closed_m = 0.06f;

float palms_apart_m(const Transform& one_wrist, const Transform& other_wrist) {
  const Vec3 palm = forward() * 0.06f;
  return (one_wrist * palm - other_wrist * palm).norm();
}

float wanted_apart_m(const Hands& hands) {
  return palms_apart_m(hands[left].wanted_wrist(), hands[right].wanted_wrist());
}

float true_apart_m(const Hands& hands) {
  return palms_apart_m(hands[left].wrist(), hands[right].wrist());
}

float opposition_of(const Hands& hands, EntityId thing) {
  return opposition(hands[left].touching(), hands[right].touching(), thing);
}

/// What is in the air does not stop a hand, so one that presses on it shows that by sinking in.
bool sinks_into(const HandContact& hand, EntityId thing) {
  return hand.bears(thing) &&
         std::ranges::any_of(hand.touching(), [&](const SensorContact& contact) {
           return contact.at.id == thing && contact.at.gap_m < -touch_gap_m / 3;
         });
}

/// A loose thing that the hands press on from opposite sides, or null.
const ThingState* caught_between(const Hands& hands, const Snapshot& world) {
  const bool pressing = true_apart_m(hands) - wanted_apart_m(hands) > pressing_m;
  for (const SensorContact& contact : hands[left].touching()) {
    const EntityId id = contact.at.id;
    const auto takes_part = [&](Side side) {
      const HandContact& hand = hands[side];
      if (hand.state().held != EntityId::none) return hand.state().held == id;
      if (hand.is_closed() && hand.squeezes(id)) return true;
      // To bump into what the other hand holds is not to take it.
      return hands[other(side)].state().held != id && (pressing || sinks_into(hand, id));
    };
    const ThingState* state = world.thing(id);
    if (state->thing->movable() && !state->thing->mounting &&
        std::ranges::all_of(sides, takes_part) && opposition_of(hands, id) >= holding_opposition) {
      return state;
    }
  }
  return nullptr;
}

/// Gives both grips one goal. The further apart the hands, the less the wrists' own turning counts.
void steer_together(Grip& one, Grip& other, const Vec3& one_at, const Vec3& other_at) {
  const Vec3 one_wanted = one.to * one_at;
  const Vec3 other_wanted = other.to * other_at;
  const Quat by_wrists = slerp(one.to.rotation, other.to.rotation, 0.5f);
  const Quat by_line = rotation_between(by_wrists * (other_at - one_at), other_wanted - one_wanted);
  const float leverage = smoothstep(0.1f, 0.22f, (other_at - one_at).norm());
  const Quat rotation = (slerp(Quat::Identity(), by_line, leverage) * by_wrists).normalized();
  one.to = other.to = {mix(one_wanted, other_wanted, 0.5f) - rotation * mix(one_at, other_at, 0.5f),
                       rotation};
}

}  // namespace

void Clasp::step(Hands& hands, const Snapshot& world) {
  const auto both_hold = [&] {
    return hands[left].grip() != nullptr && hands[left].state().held == hands[right].state().held;
  };
  if (apart_m_ && !both_hold()) {
    for (HandContact& hand : hands) {
      if (hand.grip() != nullptr) hand.stay();
    }
    *this = {};
    return;
  }
  if (const ThingState* thing = both_hold() ? nullptr : caught_between(hands, world)) {
    for (HandContact& hand : hands) {
      if (hand.grip() == nullptr) hand.take_hold(*thing);
    }
  }
  if (!both_hold()) return;

  if (!apart_m_) apart_m_ = std::max(wanted_apart_m(hands), true_apart_m(hands));
  const ThingState& thing = *world.thing(hands[left].state().held);
  const bool closed = std::ranges::all_of(hands, &HandContact::is_closed);
  const bool opposed = (pressing_ && closed) || opposition_of(hands, thing.thing->id) > 0;
  const float parted_m = wanted_apart_m(hands) - *apart_m_;
  pressing_ = opposed && parted_m < (closed ? slack_when_closed_m : slack_when_open_m) &&
              std::ranges::none_of(hands, &HandContact::has_opened);
  const Transform thing_from_world = thing.pose.inverse();
  steer_together(*hands[left].grip(), *hands[right].grip(),
                 thing_from_world * hands[left].wrist().position,
                 thing_from_world * hands[right].wrist().position);
}

}  // namespace umwelt
