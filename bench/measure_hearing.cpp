#include <algorithm>
#include <vector>

#include "audio/acoustics/soundscape.hpp"
#include "bench/measure.hpp"
#include "core/random.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt::bench {
namespace {

/// Over the floor, and with room for a head.
bool is_free(const Vec3& point, const Barriers& barriers) {
  for (int side = 0; side < 16; ++side) {
    if (barriers.cast(point, heading(static_cast<float>(side) * pi / 8), 0.2f)) return false;
  }
  return barriers.cast(point, -up(), 2) && !barriers.cast(point, -up(), 0.3f);
}

Vec3 free_point(const Box& bounds, const Barriers& barriers, Random& random) {
  while (true) {
    Vec3 point{random.uniform(bounds.min().x(), bounds.max().x()), 1.6f,
               random.uniform(bounds.min().z(), bounds.max().z())};
    if (is_free(point, barriers)) return point;
  }
}

}  // namespace

void measure_hearing(const std::optional<std::filesystem::path>& data) {
  if (!data) return;
  const Snapshot world{
      .things = parse_scene("floor: false\nthings: [{name: house, model: small_house.glb}]",
                            *data / "places/scenes")
                    .things};
  Box bounds;
  for (const auto& [thing, pose] : world.things) {
    bounds.extend(transformed(pose, thing->shape->bounds()));
  }
  const Soundscape soundscape(world);
  const Barriers& barriers = soundscape.barriers();

  Random random(1);
  std::vector<float> changes_db;
  for (int walk = 0; walk < 500; ++walk) {
    const Emission bell{.power = 1, .trail = {free_point(bounds, barriers, random)}};
    const auto level_db = [&](const Vec3& ear) {
      constexpr float faintest = 1e-7f;  // Of a sound of 100 dB, what is left is the background.
      return decibels(faintest + soundscape.passage(bell, 0, ear, faintest / 10).gain()[1]);
    };
    const Vec3 step = heading(random.uniform(-pi, pi)) * 0.1f;
    for (Vec3 ear = free_point(bounds, barriers, random); is_free(ear + step, barriers);
         ear += step) {
      changes_db.push_back(std::abs(level_db(ear + step) - level_db(ear)));
    }
  }
  const auto smooth = std::ranges::count_if(changes_db, [](float db) { return db < 3; });
  row("Steps of 10 cm through `small_house.glb` that change a sound's level by under 3 dB",
      fmt::format("{} of {}; the most, {:.1f} dB", smooth, changes_db.size(),
                  std::ranges::max(changes_db)));
}

}  // namespace umwelt::bench
