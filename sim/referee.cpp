#include "sim/referee.hpp"

#include "body/clip/parts.hpp"

namespace umwelt {
namespace {

constexpr float board_behind_m = 2.2f;
constexpr float board_height_m = 2.55f;
constexpr Tick result_shown = Tick{10} * ticks_per_second;

bool is_between(const Bout& bout, EntityId one, EntityId another) {
  return bout.boxers == std::array{one, another} || bout.boxers == std::array{another, one};
}

void ring_bell(const Bout& bout, Snapshot& world) {
  world.sounds.push_back({SoundKind::bell, EntityId::none, bout.board.position, 70});
}

Event news(const Bout& bout, const Snapshot& world, std::string kind) {
  return {world.tick,
          world.name_of(bout.boxers[0]),
          std::move(kind),
          world.name_of(bout.boxers[1]),
          {{"round", bout.round}, {"hits", bout.hits[0]}, {"taken", bout.hits[1]}}};
}

bool scores(const Blow& blow) {
  return !blow.blocked && (part_of(blow.part) != legs_part || blow.part == Joint::hips);
}

}  // namespace

void heed_call(EntityId caller, const BoutCall& call, const Vec3& onlooker, Snapshot& world,
               std::vector<Event>& events) {
  auto bout = std::ranges::find_if(
      world.bouts, [&](const Bout& one) { return is_between(one, caller, call.opponent); });
  // Where both keep count, it goes by whoever began.
  if (bout != world.bouts.end() && bout->boxers[0] != caller &&
      (bout->phase != Bout::Phase::over || call.round > 1 ||
       world.tick - bout->called_at < result_shown / 4))
    return;
  if (bout == world.bouts.end()) bout = world.bouts.insert(bout, {.phase = Bout::Phase::over});
  if (bout->phase == Bout::Phase::over) {
    const Vec3 middle = mix(world.person(caller)->ground.position,
                            world.person(call.opponent)->ground.position, 0.5f);
    const float yaw_rad = yaw_of(middle - onlooker);
    *bout = {.boxers = {caller, call.opponent},
             .phase = Bout::Phase::rest,
             .rounds = call.rounds,
             .board = {middle + heading(yaw_rad) * board_behind_m + up() * board_height_m,
                       about_y(yaw_rad)}};
  }
  const Bout::Phase phase = call.resting ? Bout::Phase::rest : Bout::Phase::round;
  const bool is_news = phase != bout->phase || call.round != bout->round;
  bout->phase = phase;
  bout->round = call.round;
  bout->left_s = call.left_s;
  bout->called_at = world.tick;
  if (!is_news) return;
  ring_bell(*bout, world);
  events.push_back(news(*bout, world, call.resting ? "rest" : "round"));
}

void keep_score(Snapshot& world, std::vector<Event>& events) {
  for (Bout& bout : world.bouts) {
    if (bout.phase != Bout::Phase::over && bout.called_at < world.tick) {
      bout.phase = Bout::Phase::over;
      ring_bell(bout, world);
      events.push_back(news(bout, world, "bout"));
    }
    for (const Blow& blow : world.blows) {
      if (bout.phase == Bout::Phase::round && blow.tick == world.tick && scores(blow) &&
          is_between(bout, blow.by, blow.on)) {
        ++bout.hits[blow.by == bout.boxers[0] ? 0 : 1];
      }
    }
  }
  std::erase_if(world.bouts,
                [&](const Bout& bout) { return world.tick - bout.called_at > result_shown; });
}

}  // namespace umwelt
