#include "world/snapshot.hpp"

#include "world/crowd_view.hpp"
#include "world/flock_view.hpp"
#include "world/soft/mixing.hpp"

namespace umwelt {
namespace {

template <class State, class Test>
const State* first(const std::vector<State>& states, Test test) {
  const auto found = std::ranges::find_if(states, test);
  return found == states.end() ? nullptr : &*found;
}

}  // namespace

const ThingState* Snapshot::thing(EntityId id) const {
  const auto found = std::ranges::partition_point(
      things, [&](const ThingState& state) { return state.thing->id < id; });
  return found != things.end() && found->thing->id == id ? &*found : nullptr;
}

const ThingState* Snapshot::thing(std::string_view name) const {
  return first(things, [&](const ThingState& state) { return state.thing->name == name; });
}

const PersonState* Snapshot::person(EntityId id) const {
  return first(people, [&](const PersonState& state) { return state.person->id == id; });
}

const PersonState* Snapshot::person(std::string_view name) const {
  return first(people, [&](const PersonState& state) { return state.person->name == name; });
}

const PersonState* Snapshot::user() const {
  return first(people, [](const PersonState& state) { return state.person->is_user; });
}

const std::string& Snapshot::name_of(EntityId id) const {
  const ThingState* state = thing(id);
  return state != nullptr ? state->thing->name : person(id)->person->name;
}

const ThingState& Snapshot::put(const ThingState& state) {
  const auto place = std::ranges::partition_point(
      things, [&](const ThingState& one) { return one.thing->id < state.thing->id; });
  const bool replaces = place != things.end() && place->thing->id == state.thing->id;
  return replaces ? *place = state : *things.insert(place, state);
}

Snapshot mix(const Snapshot& earlier, const Snapshot& later, float t) {
  Snapshot between = later;
  for (ThingState& state : between.things) {
    const ThingState* before = earlier.thing(state.thing->id);
    if (before != nullptr && before->thing == state.thing)
      state.pose = mix(before->pose, state.pose, t);
  }
  between.crowd = mix(earlier.crowd, later.crowd, t);
  between.flocks = mix(earlier.flocks, later.flocks, t);
  between.dented = mix(earlier.dented, later.dented, t);
  for (PersonState& state : between.people) {
    if (const PersonState* before = earlier.person(state.person->id)) {
      state.ground = mix(before->ground, state.ground, t);
      state.pose = mix(before->pose, state.pose, t);
    }
  }
  return between;
}

}  // namespace umwelt
