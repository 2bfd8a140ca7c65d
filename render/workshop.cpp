#include "render/workshop.hpp"

#include <tbb/task_arena.h>

#include <algorithm>

namespace umwelt {
namespace {

/// Two or three milliseconds of copying.
constexpr std::size_t bytes_a_frame = std::size_t{16} << 20U;

}  // namespace

void Workshop::begin_frame(Wait wait) {
  wait_ = wait;
  spent_bytes_ = 0;
  is_behind_ = false;
}

bool Workshop::affords(std::size_t bytes) {
  if (waits_for(quick) || has_spare(bytes)) return true;
  if (spent_bytes_ > 0) {
    is_behind_ = true;
    return false;
  }
  spent_bytes_ = bytes_a_frame;
  return true;
}

bool Workshop::has_spare(std::size_t bytes) {
  if (bytes > bytes_a_frame - spent_bytes_) return false;
  spent_bytes_ += bytes;
  return true;
}

void Workshop::queue(Bench bench, std::function<void()> job) {
  if (threads_.empty()) {
    const unsigned slow_threads = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
    for (unsigned i = 0; i <= slow_threads; ++i) {
      threads_.emplace_back(
          [this, i](const std::stop_token& stop) { work_at(i == 0 ? quick : slow, stop); });
    }
  }
  const std::scoped_lock lock(mutex_);
  jobs_[bench].push_back(std::move(job));
  queued_.notify_all();
}

void Workshop::work_at(Bench bench, const std::stop_token& stop) {
  // Or a job's parallel loops would borrow the simulation's threads, for seconds.
  tbb::task_arena alone(1);
  std::unique_lock lock(mutex_);
  while (queued_.wait(lock, stop, [&] { return !jobs_[bench].empty(); }) &&
         !stop.stop_requested()) {
    const std::function<void()> job = std::move(jobs_[bench].front());
    jobs_[bench].pop_front();
    lock.unlock();
    alone.execute(job);
    lock.lock();
  }
}

}  // namespace umwelt
