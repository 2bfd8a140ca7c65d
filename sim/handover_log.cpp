#include "sim/handover_log.hpp"

#include "sim/contact/surroundings.hpp"

namespace umwelt {
namespace {

// Before the face.
constexpr float held_out_m = 0.32f;
constexpr float drawn_in_m = 0.27f;
constexpr float lowest_below_face_m = 0.8f;
constexpr float furthest_taker_m = 5;
constexpr int ticks_to_be_sure = 5;
constexpr float reaching_mps = 0.25f;

bool holds(const PersonState* person, EntityId thing) {
  return person != nullptr && std::ranges::count(person->hands, thing, &HandState::held) > 0;
}

bool touches(const PersonState& person, EntityId thing) {
  return std::ranges::any_of(person.hands, [&](const HandState& hand) {
    return std::ranges::any_of(
        hand.contacts, [&](const SensorContact& contact) { return contact.at.id == thing; });
  });
}

bool is_over_something(const ThingState& thing, const Snapshot& world) {
  const float within_m =
      transformed(thing.pose, thing.thing->shape->bounds()).sizes().y() / 2 + 0.15f;
  Surroundings near;
  near.gather(world, grown(Box(thing.centre()), within_m));
  return cast(near.fixed(), thing.centre(), -up(), within_m).has_value();
}

/// The nearest person who is about that way, or null.
const PersonState* person_toward(const PersonState& from, const Vec3& way, const Snapshot& world) {
  const PersonState* nearest = nullptr;
  float nearest_m = furthest_taker_m;
  for (const PersonState& other : world.people) {
    const Vec3 offset = horizontal(other.ground.position - from.ground.position);
    if (&other == &from || offset.norm() > nearest_m ||
        offset.normalized().dot(way.normalized()) < 0.6f)
      continue;
    nearest = &other;
    nearest_m = offset.norm();
  }
  return nearest;
}

/// How far a hand is stretched out toward a point. Walking does not change it.
float stretch_m(const PersonState& person, Side side, const Vec3& toward) {
  const Vec3& chest = person.pose[Joint::chest].position;
  return (person.pose[joint(side, middle_finger, 0)].position - chest)
      .dot((toward - chest).normalized());
}

}  // namespace

void HandoverLog::step(const Snapshot& world, std::vector<Event>& events) {
  std::erase_if(holdings_, [&](const Holding& holding) {
    if (holds(world.person(holding.giver), holding.thing)) return false;
    for (Event& event : events) {
      if (event.kind == "released" && holds(world.person(holding.taker), holding.thing) &&
          event.actor == world.name_of(holding.giver) &&
          event.what == world.name_of(holding.thing)) {
        event.details.emplace_back("to", world.name_of(holding.taker));
      }
    }
    return true;
  });
  note_new_holds(world);
  for (Holding& holding : holdings_) {
    if (world.person(holding.taker) == nullptr) holding.phase = Phase::held;
    if (holding.phase == Phase::held) watch_for_offer(holding, world, events);
    if (holding.phase != Phase::held) watch_taker(holding, world, events);
    holding.last_at = world.thing(holding.thing)->centre();
  }
}

void HandoverLog::note_new_holds(const Snapshot& world) {
  for (const PersonState& person : world.people) {
    for (const HandState& hand : person.hands) {
      const ThingState* state = world.thing(hand.held);
      const auto is_this = [&](const Holding& holding) {
        return holding.giver == person.person->id && holding.thing == hand.held;
      };
      if (state == nullptr || state->thing->mounting || std::ranges::any_of(holdings_, is_this))
        continue;
      const bool from_another = std::ranges::count(holdings_, hand.held, &Holding::thing) > 0;
      holdings_.push_back(
          {person.person->id, hand.held, state->centre(), state->centre(), !from_another});
    }
  }
}

void HandoverLog::watch_for_offer(Holding& holding, const Snapshot& world,
                                  std::vector<Event>& events) {
  const PersonState& giver = *world.person(holding.giver);
  const ThingState& thing = *world.thing(holding.thing);
  const Vec3 out = thing.centre() - between_eyes(giver.pose).position;
  const Vec3 velocity_mps = (thing.centre() - holding.last_at) / tick_s;
  holding.drawn_in = holding.drawn_in || horizontal(out).norm() < held_out_m;
  const bool held_out = holding.drawn_in && horizontal(out).norm() > held_out_m &&
                        -out.y() < lowest_below_face_m &&
                        (thing.centre() - holding.taken_at).norm() > 0.1f &&
                        velocity_mps.dot(horizontal(out).normalized()) > -0.05f &&
                        velocity_mps.y() > -0.15f && velocity_mps.norm() < 1;
  const PersonState* taker = held_out && !is_over_something(thing, world)
                                 ? person_toward(giver, horizontal(out), world)
                                 : nullptr;
  holding.steady_ticks = taker != nullptr ? holding.steady_ticks + 1 : 0;
  if (holding.steady_ticks < 2 * ticks_to_be_sure) return;
  holding.phase = Phase::offered;
  holding.taker = taker->person->id;
  holding.steady_ticks = 0;
  for (const Side side : sides) holding.palms_m[side] = stretch_m(*taker, side, thing.centre());
  events.push_back({world.tick,
                    giver.person->name,
                    "offered",
                    thing.thing->name,
                    {{"to", taker->person->name}}});
}

void HandoverLog::watch_taker(Holding& holding, const Snapshot& world, std::vector<Event>& events) {
  const PersonState& giver = *world.person(holding.giver);
  const PersonState& taker = *world.person(holding.taker);
  const ThingState& thing = *world.thing(holding.thing);
  const auto enter = [&](Phase phase, const char* kind) {
    holding.phase = phase;
    events.push_back(
        {world.tick, taker.person->name, kind, thing.thing->name, {{"from", giver.person->name}}});
  };

  bool reaching = false;
  for (const Side side : sides) {
    const float now_m = stretch_m(taker, side, thing.centre());
    // An arm that only swings stays behind this.
    const bool out = now_m > 0.3f * taker.person->skeleton.scale;
    reaching = reaching || (out && now_m - holding.palms_m[side] > reaching_mps * tick_s);
    holding.palms_m[side] = now_m;
  }
  const bool near = horizontal(thing.centre() - taker.ground.position).norm() < 1.3f;
  holding.steady_ticks = reaching && near ? holding.steady_ticks + 1 : 0;
  const bool touching = touches(taker, holding.thing);
  if (holding.phase == Phase::offered && (holding.steady_ticks >= ticks_to_be_sure || touching))
    enter(Phase::reach, "reach");
  if (holding.phase == Phase::reach && touching) enter(Phase::contact, "contact");

  const Vec3 out = thing.centre() - between_eyes(giver.pose).position;
  const bool taken_back =
      horizontal(out).norm() < drawn_in_m || -out.y() > lowest_below_face_m + 0.1f;
  if (!taken_back || touching) return;
  holding.phase = Phase::held;
  holding.steady_ticks = 0;
  events.push_back({world.tick,
                    giver.person->name,
                    "withdrawn",
                    thing.thing->name,
                    {{"from", taker.person->name}}});
}

}  // namespace umwelt
