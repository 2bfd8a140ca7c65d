#include "sim/timeline.hpp"

#include <algorithm>

namespace umwelt {
namespace {

Transform goal_of(const TimelineEntry::Move& move, const Transform& from) {
  return {move.to, move.rotation.value_or(from.rotation)};
}

/// Along a straight line, or the parabola that is at `via` half way.
Transform along(const TimelineEntry::Move& move, const Transform& from, float share) {
  const float t = move.eased ? smoothstep(0, 1, share) : saturate(share);
  Transform pose = mix(from, goal_of(move, from), t);
  if (move.via)
    pose.position += (*move.via - mix(from.position, move.to, 0.5f)) * (4 * t * (1 - t));
  return pose;
}

bool is_held(EntityId thing, const Snapshot& world) {
  return std::ranges::any_of(world.people, [&](const PersonState& person) {
    return person.hands[left].held == thing || person.hands[right].held == thing;
  });
}

}  // namespace

std::span<const TimelineEntry> Timeline::due(Tick now) const {
  return {to_come_.begin(), std::ranges::upper_bound(to_come_, now, {}, &TimelineEntry::tick)};
}

void Timeline::step(Snapshot& world, Physics& physics) {
  const std::span<const TimelineEntry> entries = due(world.tick);
  to_come_ = to_come_.subspan(entries.size());
  for (const TimelineEntry& entry : entries) apply(entry, world, physics);
  std::erase_if(glides_, [&](const Glide& glide) { return !carry_on(glide, world, physics); });
}

void Timeline::apply(const TimelineEntry& entry, Snapshot& world, Physics& physics) {
  std::erase_if(glides_, [&](const Glide& glide) { return glide.entry->thing == entry.thing; });
  if (const auto* add = std::get_if<TimelineEntry::Add>(&entry.change)) {
    physics.add(world.put(add->state));
    return;
  }
  ThingState state = *world.thing(entry.thing);
  if (const auto* move = std::get_if<TimelineEntry::Move>(&entry.change)) {
    if (move->ticks > 0) {
      glides_.push_back({&entry, state.pose});
    } else {
      physics.place(entry.thing, world.put({state.thing, goal_of(*move, state.pose)}).pose);
    }
    return;
  }
  physics.remove(entry.thing);
  if (const auto* resize = std::get_if<TimelineEntry::Resize>(&entry.change)) {
    physics.add(world.put({resize->into, state.pose * Transform{resize->shift}}));
  } else {
    std::erase_if(world.things, [&](const ThingState& one) { return one.thing == state.thing; });
  }
}

bool Timeline::carry_on(const Glide& glide, Snapshot& world, Physics& physics) {
  const auto& move = std::get<TimelineEntry::Move>(glide.entry->change);
  const Tick done = world.tick - glide.entry->tick;
  if (is_held(glide.entry->thing, world)) return false;
  physics.steer(
      glide.entry->thing,
      along(move, glide.from, static_cast<float>(done + 1) / static_cast<float>(move.ticks)));
  // The last tick is spent at the goal, which leaves the thing at rest.
  return done < move.ticks;
}

Tick end_of(std::span<const TimelineEntry> timeline) {
  Tick end = 0;
  for (const TimelineEntry& entry : timeline) {
    const auto* move = std::get_if<TimelineEntry::Move>(&entry.change);
    end = std::max(end, entry.tick + (move != nullptr ? move->ticks : 0));
  }
  return end;
}

std::vector<std::shared_ptr<const Thing>> all_forms(const Scene& scene) {
  std::vector<std::shared_ptr<const Thing>> forms;
  forms.reserve(scene.things.size() + scene.latecomers.size());
  for (const ThingState& state : scene.things) forms.push_back(state.thing);
  for (const ThingState& state : scene.latecomers) forms.push_back(state.thing);
  for (const TimelineEntry& entry : scene.timeline) {
    if (const auto* resize = std::get_if<TimelineEntry::Resize>(&entry.change)) {
      forms.push_back(resize->into);
    }
  }
  return forms;
}

}  // namespace umwelt
