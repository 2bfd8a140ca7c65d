#include <algorithm>
#include <ctime>
#include <limits>

#include "bench/speed/bench.hpp"

namespace umwelt::bench {

double cpu_ms(const std::function<void()>& work) {
  const auto now_ms = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
  };
  const double start_ms = now_ms();
  work();
  return now_ms() - start_ms;
}

std::vector<double> best_ms(int rounds, std::span<const std::function<void()>> jobs) {
  std::vector<double> best(jobs.size(), std::numeric_limits<double>::infinity());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < jobs.size(); ++i) best[i] = std::min(best[i], cpu_ms(jobs[i]));
  }
  return best;
}

}  // namespace umwelt::bench
