#include "sim/in_parallel.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace umwelt {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t /*thread*/) {
    // Relaxed, so that taking a job orders nothing, and hides no race from the sanitizer.
    for (std::size_t i = 0; (i = next.fetch_add(1, std::memory_order_relaxed)) < count;) job(i);
  };
  const std::size_t threads =
      std::min(count, static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
  if (threads <= 1) return work(0);
#ifdef UMWELT_PLAIN_THREADS
  // The thread sanitizer cannot see how the packaged TBB hands work over.
  std::vector<std::jthread> workers;
  for (std::size_t thread = 0; thread < threads; ++thread) workers.emplace_back(work, thread);
#else
  tbb::parallel_for(std::size_t{0}, threads, work, tbb::simple_partitioner());
#endif
}

}  // namespace umwelt
