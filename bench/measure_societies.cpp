#include <malloc.h>

#include "bench/measure.hpp"
#include "tests/support/society_trial.hpp"

namespace umwelt::bench {
namespace {

std::string heap_in_use_mb() {
  const struct mallinfo2 in_use = mallinfo2();
  return fmt::format("{:.1f}", static_cast<double>(in_use.uordblks + in_use.hblkhd) / 1e6);
}

}  // namespace

void measure_cafe(const std::optional<std::filesystem::path>& /*data*/) {
  test::SocietyTrial cafe("cafe");
  std::string heap;
  std::string served;
  for (int part = 0, before = 0; part < 6; ++part) {
    cafe.run_for(300);
    const char* comma = part > 0 ? ", " : "";
    heap += comma + heap_in_use_mb();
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

void measure_garden(const std::optional<std::filesystem::path>& /*data*/) {
  test::SocietyTrial garden("garden");
  std::string heap;
  std::string maps;
  for (int part = 0; part < 12; ++part) {
    garden.run_for(600);
    heap += (part > 0 ? ", " : "") + heap_in_use_mb();
    maps += fmt::format("{}{:.1f}", part > 0 ? ", " : "",
                        static_cast<double>(garden.map_bytes()) / 1e6);
    fmt::print(stderr, "{} minutes: {} MB, of which maps {}\n", 10 * (part + 1), heap, maps);
  }
  row("`garden`: MB of heap in use after each 10 of 120 minutes", heap);
  row("`garden`: MB of that in their maps of space", maps);
  row("`garden`: the longest that anyone is blocked; is idle",
      fmt::format("{:.0f} s; {:.0f} s", garden.longest_blocked_s(), garden.longest_idle_s()));
}

}  // namespace umwelt::bench
