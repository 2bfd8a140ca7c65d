#include "sim/umpire.hpp"

#include <utility>

namespace umwelt {
namespace {

/// Touches closer together than this are one stroke.
constexpr Tick one_stroke = ticks_per_second / 4;
constexpr Tick longest_flight = Tick{4} * ticks_per_second;

const PersonState* holder_of(EntityId thing, const Snapshot& world) {
  for (const PersonState& person : world.people) {
    if (person.hands[left].held == thing || person.hands[right].held == thing) return &person;
  }
  return nullptr;
}

Event rally_event(Tick now, const std::string& player, const std::string& ball, int strokes) {
  return {now, player, "rally", ball, {{"strokes", strokes}}};
}

}  // namespace

void Umpire::step(const Snapshot& world, std::span<const Bounce> bounces,
                  std::vector<Event>& events) {
  for (const Bounce& bounce : bounces) note(world, bounce, events);
  std::erase_if(rallies_, [&](const auto& entry) {
    const Rally& rally = entry.second;
    const bool over = rally.bounces > 1 || world.tick - rally.last_stroke > longest_flight ||
                      holder_of(entry.first, world) != nullptr;
    if (over)
      events.push_back(rally_event(world.tick, rally.last_player, rally.ball, rally.strokes));
    return over;
  });
}

void Umpire::note(const Snapshot& world, const Bounce& bounce, std::vector<Event>& events) {
  const PersonState* holder = holder_of(bounce.against, world);
  if (holder == nullptr) {
    if (const auto found = rallies_.find(bounce.ball); found != rallies_.end())
      ++found->second.bounces;
    return;
  }
  const std::string& player = holder->person->name;
  Rally& rally = rallies_[bounce.ball];
  if (rally.last_player == player) {
    if (world.tick - rally.last_stroke < one_stroke) return;
    events.push_back(rally_event(world.tick, player, rally.ball, std::exchange(rally.strokes, 0)));
  }
  rally = {world.name_of(bounce.ball), player, world.tick, rally.strokes + 1};
  events.push_back({world.tick,
                    player,
                    "hit",
                    rally.ball,
                    {{"speed", bounce.speed_mps},
                     {"with", world.name_of(bounce.against)},
                     {"stroke", rally.strokes}}});
}

}  // namespace umwelt
