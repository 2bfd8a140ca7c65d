#pragma once
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <thread>

namespace umwelt {

/// Once started, it ends the program unless it is destroyed in time.
class Deadline {
 public:
  void start(std::chrono::seconds limit, int exit_code) {
    watcher_ = std::jthread([limit, exit_code, destroyed = alive_.get_future()] {
      if (destroyed.wait_for(limit) != std::future_status::timeout) return;
      std::fflush(stdout);
      std::_Exit(exit_code);
    });
  }

 private:
  std::jthread watcher_;
  std::promise<void> alive_;  ///< Destroyed first, which wakes the watcher.
};

}  // namespace umwelt
