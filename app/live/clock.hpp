#pragma once
#include <chrono>

namespace umwelt {

/// CLOCK_MONOTONIC, which nothing sets back, and which Lab Streaming Layer reads too.
inline double steady_clock_s() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// The steady clock and the wall clock at one moment.
struct ClockAnchor {
  double steady_s = steady_clock_s();
  double unix_s =
      std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
};

}  // namespace umwelt
