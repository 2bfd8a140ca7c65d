#include "sim/timeline.hpp"

#include <algorithm>

#include "body/coarse_body.hpp"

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

/// Buttons are pressed in any order, so what is to be added may be there, and the rest may be gone.
bool can_apply(const TimelineEntry& entry, const Snapshot& world) {
  return std::holds_alternative<TimelineEntry::Add>(entry.change) ==
         (world.thing(entry.thing) == nullptr);
}

/// By nobody, in the middle of the part's flesh.
Blow blow_of(const TimelineEntry::Push& push, const PersonState& actor, Tick now) {
  const std::vector<BodyPart> parts = coarse_body(actor.person->skeleton);
  const auto flesh = std::ranges::find(parts, push.part, &BodyPart::joint);
  const Vec3 middle = flesh == parts.end() ? Vec3(Vec3::Zero()) : mix(flesh->from, flesh->to, 0.5f);
  return {.tick = now,
          .on = actor.person->id,
          .part = push.part,
          .position = actor.pose[push.part] * middle,
          .impulse_ns = push.impulse_ns};
}

}  // namespace

Timeline::Timeline(const Scene& scene) : responses_(scene.responses) {
  for (const TimelineEntry& entry : scene.timeline) to_come_.emplace(entry.tick, &entry);
}

void Timeline::answer(EntityId button, Tick now) {
  for (const TimelineEntry& entry : responses_) {
    if (entry.on == button) to_come_.emplace(now + entry.tick, &entry);
  }
}

std::vector<const TimelineEntry*> Timeline::due(Tick now) const {
  std::vector<const TimelineEntry*> entries;
  for (const auto& [tick, entry] : to_come_) {
    if (tick > now) break;
    entries.push_back(entry);
  }
  return entries;
}

void Timeline::step(Snapshot& world, Physics& physics) {
  for (const TimelineEntry* entry : due(world.tick)) {
    if (const auto* push = std::get_if<TimelineEntry::Push>(&entry->change)) {
      world.blows.push_back(blow_of(*push, *world.person(entry->thing), world.tick));
    } else if (can_apply(*entry, world)) {
      apply(*entry, world, physics);
    }
  }
  to_come_.erase(to_come_.begin(), to_come_.upper_bound(world.tick));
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
      glides_.push_back({&entry, state.pose, entry.on == EntityId::none ? entry.tick : world.tick});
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
  const Tick done = world.tick - glide.began;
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
