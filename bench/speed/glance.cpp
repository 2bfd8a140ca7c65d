#include <algorithm>
#include <array>

#include "bench/speed/places.hpp"
#include "perception/memory/octree.hpp"
#include "perception/vision/retina.hpp"

namespace umwelt::bench {
namespace {

struct Onlooker {
  Retina retina;
  Glance glance;
  Octree space;
};

/// The mean time of a glance's views, patches and fusion, while everyone walks for four seconds.
std::array<double, 3> stages_ms(const Place& place) {
  std::vector<EntityId> people;
  std::vector<Onlooker> onlookers;
  for (const PersonState& state : place.moments[0].people) {
    people.push_back(state.person->id);
    onlookers.push_back({Retina(bench_eye, state.person->id), {}, Octree()});
  }
  VisibleWorld visible;
  visible.update(place.moments[0]);
  std::array<double, 3> total_ms{};
  const std::span<const Snapshot> moments = std::span(place.moments).first(60);
  for (const Snapshot& world : moments) {
    total_ms[0] += cpu_ms([&] { visible.update(world); });
    for (std::size_t i = 0; i < onlookers.size(); ++i) {
      Onlooker& she = onlookers[i];
      she.glance.tick = world.tick;
      total_ms[0] += cpu_ms([&] { she.retina.expose(world.people[i].pose, visible, she.glance); });
      total_ms[1] += cpu_ms([&] { she.retina.patches_of(she.glance); });
      total_ms[2] += cpu_ms([&] { she.space.fuse(she.glance, people); });
    }
  }
  for (double& ms : total_ms) ms /= static_cast<double>(moments.size() * onlookers.size());
  return total_ms;
}

Row measure(const Place& place) {
  std::array<double, 3> best = stages_ms(place);
  for (int round = 1; round < 3; ++round) {
    std::ranges::transform(best, stages_ms(place), best.begin(), std::ranges::min);
  }
  return {.ours = best[0] + best[1] + best[2],
          .peer = 1000 / bench_eye.rate_hz,
          .peer_name = "real time at 15 glances a second",
          .unit = "ms a glance",
          .facts = {{"views_ms", best[0]}, {"patches_ms", best[1]}, {"fusion_ms", best[2]}}};
}

}  // namespace

std::vector<Row> glance() { return in_each_place("glance", measure); }

}  // namespace umwelt::bench
