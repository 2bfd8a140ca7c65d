#pragma once
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "assets/primitives.hpp"
#include "audio/acoustics/soundscape.hpp"
#include "audio/acoustics/synthesis.hpp"

namespace umwelt::test {

/// A world of boxes and sounds on a floor, with no physics and no people.
class SoundWorld {
 public:
  explicit SoundWorld(float floor_m = 20, float background_db = usual_background_db)
      : soundscape_({}, background_db) {
    box({-floor_m / 2, -0.2f, -floor_m / 2}, {floor_m / 2, 0, floor_m / 2}, Stuff::brick);
  }

  EntityId add(Mesh mesh, Solid solid, const Vec3& at, Stuff stuff = Stuff::plaster) {
    const EntityId id{++last_id_};
    const Thing thing{.id = id,
                      .shape = std::make_shared<Shape>(std::move(mesh)),
                      .solid = solid,
                      .stuff = stuff};
    world_.things.push_back({std::make_shared<Thing>(thing), {at}});
    return id;
  }
  EntityId box(const Vec3& low, const Vec3& high, Stuff stuff = Stuff::plaster) {
    return add(box_mesh(high - low), Solid::box, (low + high) / 2, stuff);
  }
  /// Across X at `z`, 3 m high and 10 cm thick.
  EntityId wall(float z, float from_x = -10, float to_x = 10, Stuff stuff = Stuff::plaster) {
    return box({from_x, 0, z - 0.05f}, {to_x, 3, z + 0.05f}, stuff);
  }
  /// Walls and a ceiling round this much of the floor.
  void room(const Vec3& size, Stuff stuff = Stuff::plaster) {
    add(box_mesh(size + Vec3(0, 0.1f, 0)), Solid::mesh, {0, size.y() / 2 - 0.05f, 0}, stuff);
  }
  void move(EntityId id, const Vec3& to) {
    for (ThingState& state : world_.things) {
      if (state.thing->id == id) state.pose.position = to;
    }
  }
  void remove(EntityId id) {
    std::erase_if(world_.things, [&](const ThingState& state) { return state.thing->id == id; });
  }

  /// It begins in the next tick.
  void play(Sound sound) { world_.sounds.push_back(std::move(sound)); }
  void step() {
    ++world_.tick;
    soundscape_.update(world_);
    world_.sounds.clear();
  }

  /// Takes a tick.
  Passage passage(const Vec3& from, const Vec3& to, EntityId maker = EntityId::none) {
    step();
    return soundscape_.passage({.source = maker, .power = 1, .trail = {from}}, 0, to, 1e-14f);
  }
  /// Of middle tones, beyond what the straight distance takes.
  float loss_db(const Vec3& from, const Vec3& to) {
    return decibels(spreading((to - from).norm()) / passage(from, to).gain()[1]);
  }

  [[nodiscard]] const Soundscape& soundscape() const { return soundscape_; }
  [[nodiscard]] Tick tick() const { return world_.tick; }

 private:
  Snapshot world_;
  Soundscape soundscape_;
  std::uint32_t last_id_ = 0;
};

/// Goes on for ever.
inline Sound tone(float hz, const Vec3& at, float level_db) {
  std::vector<float> samples(sample_rate_hz);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] = static_cast<float>(
        std::sin(2 * std::numbers::pi * hz * static_cast<double>(i) / sample_rate_hz));
  }
  return {.kind = SoundKind::file,
          .position = at,
          .level_db = level_db,
          .loops = true,
          .waveform = std::make_shared<Waveform>(
              make_waveform("tone", std::move(samples), sample_rate_hz))};
}

inline float degrees_between(const Vec3& a, const Vec3& b) {
  return degrees(std::atan2(a.cross(b).norm(), a.dot(b)));
}

}  // namespace umwelt::test
