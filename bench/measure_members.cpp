#include "bench/measure.hpp"
#include "tests/support/member_trial.hpp"

namespace umwelt::bench {

using namespace test;

void measure_members(const std::optional<std::filesystem::path>& /*data*/) {
  for (const float speed_mps : {0.5f, 1.36f, 2.8f}) {
    const Treading trial = try_treading(speed_mps);
    row(fmt::format("A member's foot on the ground, in two-way flow at {:g} m/s", speed_mps),
        fmt::format("Slides at {:.1f} mm/s on average", 1000 * trial.slip_mps));
  }
  constexpr int seeds = 20;
  int taken = 0;
  int carried_off = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    Scenario run(street(seed, giver));
    while (run.world().crowd->will_empty && run.world().tick < ticks_in(40)) run.step();
    taken += run.event("user", "done", "offer") != nullptr ? 1 : 0;
    carried_off += run.world().thing("mug") == nullptr ? 1 : 0;
  }
  row("A mug held out to 14 members who pass",
      fmt::format("Taken in {} of {} runs, and carried to the goal in {}", taken, seeds,
                  carried_off));
}

}  // namespace umwelt::bench
