#pragma once
#include "app/live/ground_pen.hpp"
#include "xr/headset.hpp"

namespace umwelt {

/// Strokes drawn in a headset: an arm points at the floor, and a pinch or the trigger draws.
class WornPen {
 public:
  void toggle() { is_out_ = !is_out_; }
  [[nodiscard]] bool is_out() const { return is_out_; }
  GroundPen& pen() { return pen_; }

  /// Once a frame. While `is_held_off`, the hands are busy with something else.
  void heed(const HeadsetFrame& frame, float floor_y, bool is_held_off);

 private:
  GroundPen pen_;
  std::array<Clicker, 2> clickers_;
  Side hand_ = right;  ///< The last to have drawn.
  bool is_out_ = false;
  bool is_down_ = false;
};

}  // namespace umwelt
