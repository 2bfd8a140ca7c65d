#include <malloc.h>

#include "bench/measure.hpp"
#include "tests/support/society_trial.hpp"

namespace umwelt::bench {

void measure_cafe(const std::optional<std::filesystem::path>& /*data*/) {
  test::SocietyTrial cafe("cafe");
  std::string heap;
  std::string served;
  for (int part = 0, before = 0; part < 6; ++part) {
    cafe.run_for(300);
    const struct mallinfo2 in_use = mallinfo2();
    const char* comma = part > 0 ? ", " : "";
    heap +=
        fmt::format("{}{:.1f}", comma, static_cast<double>(in_use.uordblks + in_use.hblkhd) / 1e6);
    served += fmt::format("{}{}", comma, cafe.count("finished", "order") - before);
    before = cafe.count("finished", "order");
  }
  row("`cafe`: MB of heap in use after each 5 of 30 minutes", heap);
  row("`cafe`: orders served in each; given up in all",
      fmt::format("{}; {}", served, cafe.count("gave_up", "order")));
  row("`cafe`: the longest that anyone is blocked; is idle",
      fmt::format("{:.0f} s; {:.0f} s", cafe.longest_blocked_s(), cafe.longest_idle_s()));
  row("`cafe`: lines said, fits of anger, things dropped",
      fmt::format("{}, {}, {}", cafe.count("said"), cafe.count("felt", "anger"),
                  cafe.count("dropped")));
}

}  // namespace umwelt::bench
