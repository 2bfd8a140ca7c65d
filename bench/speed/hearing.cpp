#include <functional>

#include "bench/speed/places.hpp"
#include "perception/hearing/ears.hpp"
#include "perception/vision/retina.hpp"

namespace umwelt::bench {
namespace {

constexpr int walkers = 50;
constexpr float seconds = 6;

/// The world at each tick, with the steps of each moment spread over the ticks before it.
std::vector<Snapshot> every_tick(std::span<const Snapshot> moments) {
  std::vector<Snapshot> ticks;
  for (std::size_t i = 1; i < moments.size(); ++i) {
    const auto count = static_cast<std::size_t>(moments[i].tick - moments[i - 1].tick);
    for (std::size_t step = 1; step <= count; ++step) {
      Snapshot& world = ticks.emplace_back(
          mix(moments[i - 1], moments[i], static_cast<float>(step) / static_cast<float>(count)));
      world.tick = moments[i - 1].tick + static_cast<Tick>(step);
      world.things = moments[i].things;  // Mixing would stir their last bits.
      world.sounds.clear();
      for (std::size_t sound = step - 1; sound < moments[i].sounds.size(); sound += count) {
        world.sounds.push_back(moments[i].sounds[sound]);
      }
    }
  }
  return ticks;
}

/// With all that the ears share, and the placing of the probes. Gives how many sounds were heard.
std::size_t hear_all(std::span<const Snapshot> ticks) {
  Soundscape soundscape(ticks.front());
  std::vector<Ears> ears;
  for (const PersonState& state : ticks.front().people) {
    ears.emplace_back(HearingParams{}, state.person->id, Random(ears.size()));
  }
  std::size_t heard = 0;
  for (const Snapshot& world : ticks) {
    soundscape.update(world);
    for (std::size_t i = 0; i < ears.size(); ++i) {
      heard +=
          ears[i].listen(soundscape, between_eyes(world.people[i].pose), world.tick + 1).size();
    }
  }
  return heard;
}

/// The views alone, with no fusion into memory.
void see_all(std::span<const Snapshot> moments, VisibleWorld& visible) {
  std::vector<Retina> retinas;
  for (const PersonState& state : moments.front().people) {
    retinas.emplace_back(bench_eye, state.person->id);
  }
  Glance glance;
  for (const Snapshot& world : moments.subspan(1)) {
    visible.update(world);
    for (std::size_t i = 0; i < retinas.size(); ++i) {
      retinas[i].expose(world.people[i].pose, visible, glance);
    }
  }
}

Row measure(const Place& place) {
  const std::vector<Snapshot> moments = walk_about(place.moments[0].things, walkers, seconds);
  const std::vector<Snapshot> ticks = every_tick(moments);
  const double length_s = seconds_at(std::ssize(ticks));
  double steps = 0;
  for (const Snapshot& world : ticks) steps += static_cast<double>(world.sounds.size());

  VisibleWorld visible;
  visible.update(moments[0]);
  std::size_t heard = 0;
  const std::vector<std::function<void()>> jobs{[&] { heard = hear_all(ticks); },
                                                [&] { see_all(moments, visible); }};
  const std::vector<double> ms = best_ms(2, jobs);
  return {.ours = ms[0] / length_s,
          .peer = ms[1] / length_s,
          .peer_name = "the vision of the same 50 walkers",
          .unit = "ms a second",
          .facts = {{"steps_a_second", steps / length_s},
                    {"heard_a_second", static_cast<double>(heard) / length_s}}};
}

}  // namespace

std::vector<Row> hearing() { return in_each_place("hearing", measure); }

}  // namespace umwelt::bench
