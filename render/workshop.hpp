#pragma once
#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <thread>
#include <utility>
#include <vector>

#include "render/wait.hpp"

namespace umwelt {

/// Does what is too slow for a frame on other threads, and rations what a frame uploads. A frame
/// that waits does the work itself, so pictures need no thread and are the same on any machine.
class Workshop {
 public:
  /// Slow work has threads of its own, so that it holds up nothing quick.
  enum Bench : std::uint8_t { quick, slow };

  /// Work that is done at most once, and not at all if this is dropped first.
  template <class Result>
  class Order {
   public:
    template <class Make>
    Order(Bench bench, Make make)
        : bench_(bench),
          result_(std::make_shared<const std::shared_future<Result>>(
              std::async(std::launch::deferred, std::move(make)))) {}

   private:
    friend Workshop;
    Bench bench_;
    std::shared_ptr<const std::shared_future<Result>> result_;
    bool is_queued_ = false;
  };

  void begin_frame(Wait wait);
  [[nodiscard]] bool waits_for(Bench bench) const {
    return wait_ == Wait::for_all || (wait_ == Wait::for_things && bench == quick);
  }
  /// Whether anything has been put off since the frame began.
  [[nodiscard]] bool is_behind() const { return is_behind_; }

  /// Whether this frame has time to upload so much. The first to ask always has.
  bool affords(std::size_t bytes);
  /// Null until it is done. Work that takes as long as uploading `cost_bytes` is done at once, if
  /// the frame has that long left. Throws what the work threw.
  template <class Result>
  const Result* collect(Order<Result>& order, std::size_t cost_bytes = SIZE_MAX) {
    const std::shared_future<Result>& result = *order.result_;
    if (waits_for(order.bench_) || (!order.is_queued_ && has_spare(cost_bytes)) ||
        result.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
      return &result.get();
    if (!std::exchange(order.is_queued_, true)) {
      queue(order.bench_, [wanted = std::weak_ptr(order.result_)] {
        if (const auto still = wanted.lock()) still->wait();
      });
    }
    is_behind_ = true;
    return nullptr;
  }

 private:
  bool has_spare(std::size_t bytes);
  void queue(Bench bench, std::function<void()> job);
  void work_at(Bench bench, const std::stop_token& stop);

  Wait wait_ = Wait::for_all;
  std::size_t spent_bytes_ = 0;
  bool is_behind_ = false;

  std::mutex mutex_;
  std::condition_variable_any queued_;
  std::array<std::deque<std::function<void()>>, 2> jobs_;
  std::vector<std::jthread> threads_;  ///< Last, so that they end first.
};

}  // namespace umwelt
