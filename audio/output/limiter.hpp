#pragma once
#include <array>
#include <cstddef>
#include <span>

namespace umwelt {

/// Keeps stereo sound under full scale without clipping it: it looks a millisecond ahead, turns
/// both sides down in time, and turns them up again slowly.
class Limiter {
 public:
  void process(std::span<float> stereo);

 private:
  struct Frame {
    float left = 0;
    float right = 0;
    float allowed = 1;  ///< The most gain that this frame can bear.
    float held = 1;     ///< No more than any frame in the window could, when this one came.
  };

  std::array<Frame, 48> window_;
  std::size_t newest_ = 0;
};

}  // namespace umwelt
