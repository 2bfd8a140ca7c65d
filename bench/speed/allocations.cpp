#include <atomic>
#include <cstddef>

#include "bench/speed/bench.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"

namespace {
std::atomic<std::size_t> heap_calls = 0;
}  // namespace

// All that goes to the heap comes through these two, whether from `new`, Eigen or Bullet.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t bytes);
void* __libc_memalign(std::size_t alignment, std::size_t bytes);

void* malloc(std::size_t bytes) noexcept {
  heap_calls.store(heap_calls.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  return __libc_malloc(bytes);
}
void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept {
  heap_calls.store(heap_calls.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  return __libc_memalign(alignment, bytes);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

namespace umwelt::bench {
namespace {

constexpr Tick settling = Tick{10} * ticks_per_second;
constexpr Tick counted = Tick{20} * ticks_per_second;

Row allocations_in(const std::string& name) {
  Simulation simulation(load_scene(name), 1);
  simulation.warm_up();
  for (Tick tick = 0; tick < settling; ++tick) simulation.step({});
  const std::size_t at_first = heap_calls;
  Tick without = 0;
  for (Tick tick = 0; tick < counted; ++tick) {
    const std::size_t before = heap_calls;
    simulation.step({});
    without += heap_calls == before ? 1 : 0;
  }
  return {.name = "allocations/" + name,
          .ours = counted,
          .peer = static_cast<double>(without),
          .peer_name = "those that allocate nothing",
          .unit = "ticks",
          .facts = {{"allocations_a_tick", static_cast<double>(heap_calls - at_first) / counted}}};
}

}  // namespace

std::vector<Row> allocations() {
  std::vector<Row> rows;
  for (const char* name :
       {"living_room", "fetch", "maze", "sparring_actors", "tennis", "cafe", "garden", "museum"})
    rows.push_back(allocations_in(name));
  rows.insert(rows.begin(), rows.front());
  rows.front().name = "allocations";
  rows.front().note = "the default scene";
  return rows;
}

}  // namespace umwelt::bench
