#pragma once
#include <string>

#include "app/live/clock.hpp"

namespace umwelt {

/// On the standard error, on a line of its own.
void warn(const std::string& text);

/// A bar on the standard error. A terminal has it redrawn, and a log gets a line for each quarter.
class Progress {
 public:
  /// `total` is 0 if nobody knows.
  Progress(std::string doing, int total) : doing_(std::move(doing)), total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void count();

 private:
  std::string doing_;
  int total_;
  int done_ = 0;
  double began_s_ = steady_clock_s();
};

}  // namespace umwelt
