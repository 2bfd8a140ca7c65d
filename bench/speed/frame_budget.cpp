#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <limits>
#include <numeric>
#include <utility>

#include "bench/speed/bench.hpp"
#include "bench/speed/throng.hpp"
#include "sim/simulation.hpp"

namespace umwelt::bench {
namespace {

constexpr int house_actors = 50;
constexpr float house_s = 30;
constexpr float scaling_s = 6;

/// The process's resident memory.
double resident_mb() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmRSS:") continue;
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes * 1024 / 1e6;
}

/// A run by the wall clock, from its very first tick.
struct Timed {
  Timed(const Scene& scene, int threads, float seconds) {
    malloc_trim(0);
    Simulation simulation(scene, threads);
    std::vector<Vec3> places;
    for (const PersonState& person : simulation.snapshot().people)
      places.push_back(person.ground.position);
    for (Tick tick = 0; tick < ticks_in(seconds); ++tick) {
      const auto start = std::chrono::steady_clock::now();
      simulation.step({});
      const std::chrono::duration<double, std::milli> taken =
          std::chrono::steady_clock::now() - start;
      ticks_ms.push_back(taken.count());
      for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec3& now = simulation.snapshot().people[i].ground.position;
        mean_speed_mps += (now - std::exchange(places[i], now)).norm();
      }
    }
    mean_speed_mps /= seconds * static_cast<double>(places.size());
    megabytes = resident_mb();
    hash = simulation.hash();
  }

  [[nodiscard]] double wall_s() const {
    return std::reduce(ticks_ms.begin(), ticks_ms.end()) / 1e3;
  }
  [[nodiscard]] double percentile_ms(double share) const {
    std::vector<double> sorted = ticks_ms;
    std::ranges::sort(sorted);
    const double rank = std::ceil(share * static_cast<double>(sorted.size()));
    return sorted[static_cast<std::size_t>(rank) - 1];
  }

  std::vector<double> ticks_ms;
  double mean_speed_mps = 0;
  double megabytes = 0;
  std::uint64_t hash = 0;
};

const Throng& full_house() {
  static const Throng throng = walkers_indoors(house_actors);
  return throng;
}

const Timed& on_two_threads() {
  static const Timed timed(full_house().scene, 2, house_s);
  return timed;
}

Row scaling_between(const Throng& few, const Throng& many) {
  const auto cost_ms = [](const Scene& scene) {
    return Timed(scene, 1, scaling_s).wall_s() * 1e3 / scaling_s /
           static_cast<double>(scene.actors.size());
  };
  return {.name = "actors_scaling/" + few.place,
          .ours = cost_ms(many.scene),
          .peer = cost_ms(few.scene),
          .peer_name = "20 actors, at the density of these 200",
          .unit = "ms an actor and second"};
}

}  // namespace

std::vector<Row> realtime() {
  const Timed& run = on_two_threads();
  return {{.name = "realtime",
           .ours = run.wall_s(),
           .peer = house_s,
           .peer_name = "the simulated time",
           .unit = "s",
           .facts = {{"resident_mb", run.megabytes}, {"mean_speed_mps", run.mean_speed_mps}},
           .note = full_house().place}};
}

std::vector<Row> threads() {
  const Timed& two = on_two_threads();
  const Timed one(full_house().scene, 1, house_s);
  return {{.name = "threads",
           .ours = two.wall_s(),
           .peer = one.wall_s(),
           .peer_name = "one thread",
           .unit = "s",
           .facts = {{"same_hash", one.hash == two.hash}},
           .note = full_house().place}};
}

std::vector<Row> tick_spikes() {
  const Timed& run = on_two_threads();
  return {{.name = "tick_spikes",
           .ours = run.percentile_ms(0.999),
           .peer = tick_s * 1e3,
           .peer_name = "a tick's length",
           .unit = "ms",
           .facts = {{"median_ms", run.percentile_ms(0.5)},
                     {"percentile_99_ms", run.percentile_ms(0.99)},
                     {"worst_ms", run.percentile_ms(1)}},
           .note = full_house().place}};
}

std::vector<Row> actors_scaling() {
  std::vector<Row> rows{scaling_between(walkers_on_a_square(20), walkers_on_a_square(200))};
  if (const Throng one = walkers_indoors(20); one.place == "small_house")
    rows.push_back(scaling_between(one, walkers_indoors(20, 10)));
  Row worst = std::ranges::min(rows, {}, &Row::ratio);
  worst.name = "actors_scaling";
  rows.insert(rows.begin(), worst);
  return rows;
}

}  // namespace umwelt::bench
