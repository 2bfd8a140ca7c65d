#include <algorithm>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "bench/speed/bench.hpp"
#include "perception/percepts.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"

namespace umwelt::bench {
namespace {

/// 128 by 128 cells. She knows it all, so her search has the most to go through.
constexpr const char* maze = R"(
grid: {maze: [43, 43]}
actors: [{name: ada, at: [1, 0, 1], knows: all, do: [walk_to: [127, 0, 127]]}])";
constexpr Tick length = Tick{120} * ticks_per_second;
constexpr int rounds = 3;

}  // namespace

std::vector<Row> planning() {
  const Scene scene = parse_scene(maze);
  // A run is the same each time, so each tick's least time leaves out the machine's noise.
  std::vector<double> tick_ms(length, std::numeric_limits<double>::infinity());
  std::vector<bool> has_glance(length);
  double set_off_s = 0;
  for (int round = 0; round < rounds; ++round) {
    Simulation simulation(scene, 1);
    const Vec3 start = simulation.snapshot().people[0].ground.position;
    Tick glanced = 0;
    simulation.observe_percepts([&](std::size_t, const Percepts& percepts, const Feeling&) {
      if (percepts.glance) glanced = percepts.tick;
    });
    for (Tick i = 0; i < length; ++i) {
      tick_ms[i] = std::min(tick_ms[i], cpu_ms([&] { simulation.step({}); }));
      has_glance[i] = glanced == simulation.snapshot().tick;
      const Vec3 gone = simulation.snapshot().people[0].ground.position - start;
      if (set_off_s == 0 && gone.norm() > 0.1f) set_off_s = seconds_at(i);
    }
  }
  if (set_off_s == 0) throw std::runtime_error("she never set off");

  const double mean_ms = std::reduce(tick_ms.begin(), tick_ms.end()) / static_cast<double>(length);
  double planning_ms = 0;
  double glancing_ms = 0;
  // The first tick also sets up the acoustics.
  for (Tick i = 1; i < length; ++i) {
    double& worst_ms = has_glance[i] ? glancing_ms : planning_ms;
    worst_ms = std::max(worst_ms, tick_ms[i]);
  }
  return {
      {.name = "planning",
       .ours = planning_ms,
       .peer = 3 * mean_ms,
       .peer_name = "three mean ticks",
       .unit = "ms",
       .facts = {{"worst_tick_with_a_glance_ms", glancing_ms}, {"seconds_to_set_off", set_off_s}},
       .note = "the worst tick without a glance; she does not plan in those with one"}};
}

}  // namespace umwelt::bench
