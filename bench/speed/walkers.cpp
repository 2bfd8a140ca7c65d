#include <algorithm>
#include <utility>

#include "actors/motion/motion.hpp"
#include "bench/speed/places.hpp"
#include "sim/footstep.hpp"

namespace umwelt::bench {
namespace {

constexpr float walk_speed_mps = 1.2f;

struct Walker {
  PersonState state;
  Motion motion;
  Vec3 goal;
};

/// How far someone can walk straight on, up to `most_m`.
float room_ahead_m(Surfaces surfaces, const Vec3& from, const Vec3& direction, float most_m) {
  for (const float height_m : {0.3f, 0.7f, 1.5f}) {
    if (const auto hit = cast(surfaces, from + up() * height_m, direction, most_m)) {
      most_m = hit->gap_m;
    }
  }
  return most_m;
}

/// The farthest of a few straight walks.
Vec3 next_goal(Surfaces surfaces, const Vec3& from, Random& random) {
  Vec3 best = Vec3::Zero();
  for (int attempt = 0; attempt < 4; ++attempt) {
    const Vec3 direction = heading(random.uniform(-pi, pi));
    const float length_m = room_ahead_m(surfaces, from, direction, 9) - 0.7f;
    if (length_m > best.norm()) best = direction * length_m;
  }
  return from + best;
}

void step(Walker& walker, Surfaces surfaces, Random& random, std::vector<Sound>& sounds) {
  const Vec3 here = walker.state.ground.position;
  if ((walker.goal - here).norm() < 0.3f) walker.goal = next_goal(surfaces, here, random);
  const WantedPose wanted = walker.motion.step(
      {.stride = Stride{walker.goal, (walker.goal - here).norm() + 0.5f, walk_speed_mps}}, here);
  for (const Side side : sides) {
    if (wanted.footfall[side]) sounds.push_back(footstep(walker.state, wanted, side));
  }
  walker.state.ground = wanted.ground;
  walker.state.pose = wanted.pose;
}

}  // namespace

Grounds::Grounds(const std::vector<ThingState>& things) {
  for (const auto& [thing, pose] : things) {
    surfaces.push_back({thing->id, thing->shape.get(), pose});
    bounds.extend(transformed(pose, thing->shape->bounds()));
  }
}

Vec3 Grounds::standing_room(Random& random) const {
  while (true) {
    Vec3 spot{random.uniform(bounds.min().x(), bounds.max().x()), 0,
              random.uniform(bounds.min().z(), bounds.max().z())};
    const Vec3 thigh = spot + up() * 0.6f;
    if (cast(surfaces, thigh, -up(), 0.7f) && !nearest(surfaces, {thigh, 0.45f}, 0)) return spot;
  }
}

std::vector<Snapshot> walk_about(const std::vector<ThingState>& things, int people, float seconds) {
  const Grounds grounds(things);
  const Surfaces surfaces = grounds.surfaces;
  Random random(1);
  std::vector<Walker> walkers;
  for (int i = 0; i < people; ++i) {
    const auto person = std::make_shared<const Person>(
        Person{.id = EntityId{static_cast<std::uint32_t>(things.size() + 1 + i)},
               .name = "walker",
               .skeleton = make_skeleton({})});
    const Vec3 start = grounds.standing_room(random);
    const Vec3 goal = next_goal(surfaces, start, random);
    const Transform ground{start, about_y(yaw_of(goal - start))};
    walkers.push_back({{person, ground}, Motion(person->skeleton, ground, Random(i)), goal});
  }

  std::vector<Snapshot> moments;
  std::vector<Sound> sounds;  // Since the last moment.
  for (Tick tick = 1; tick <= ticks_in(seconds); ++tick) {
    for (Walker& walker : walkers) step(walker, surfaces, random, sounds);
    if (tick % ticks_in(1 / bench_eye.rate_hz) != 0) continue;
    moments.push_back({.tick = tick, .things = things, .sounds = std::exchange(sounds, {})});
    for (const Walker& walker : walkers) moments.back().people.push_back(walker.state);
  }
  return moments;
}

}  // namespace umwelt::bench
