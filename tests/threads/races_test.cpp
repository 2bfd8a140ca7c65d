#include <future>

#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "tests/support/catch.hpp"

// Between them these go through every stage that uses threads. `scripts/sanitize thread` runs them
// under the thread sanitizer.
namespace umwelt::test {
namespace {

std::uint64_t hash_after(const Scene& scene, int threads, float seconds) {
  Simulation simulation(scene, threads);
  if (threads > 1) simulation.warm_up();
  for (Tick tick = 0; tick < ticks_in(seconds); ++tick) simulation.step({});
  return simulation.hash();
}

}  // namespace

TEST_CASE("Actors who see, hear, talk and spar do the same on two threads", "[threads]") {
  const std::string name = GENERATE("cafe", "sparring_actors", "tennis", "crossing");
  CAPTURE(name);
  const Scene scene = load_scene(name);
  CHECK(hash_after(scene, 2, 5) == hash_after(scene, 1, 5));
}

TEST_CASE("A crowd that is large enough to be shared out does the same", "[threads]") {
  const Scene scene = parse_scene(R"(
floor: [60, 60]
things: [{name: wall, box: [8, 2, 0.3], at: [0, 1, 0]}]
crowds: [{name: many, count: 1500, area: [[-25, 2], [25, 25]], goal: [[-25, -28], [25, -26]]}]
timeline: [{time: 0.2, sound: alarm, at: [0, 2, 8], db: 95}])");
  CHECK(hash_after(scene, 2, 1.5f) == hash_after(scene, 1, 1.5f));
}

TEST_CASE("Simulations of one scene that run side by side do not disturb each other", "[threads]") {
  const Scene scene = load_scene("garden");
  auto other = std::async(std::launch::async, [&] { return hash_after(scene, 1, 3); });
  const std::uint64_t own = hash_after(scene, 1, 3);
  CHECK(own == other.get());
}

}  // namespace umwelt::test
