#pragma once
#include <vector>

namespace umwelt {

/// Turns frames of any length into fixed ticks.
///
/// A frame gets the ticks that frames usually need, and a few more to catch up; the rest of a
/// stall is let slip. So a slow renderer keeps real time, and a hiccup causes no rush.
class Pacer {
 public:
  /// For each tick that falls due in a frame of this length: how far through the frame it falls.
  std::vector<float> advance(double elapsed_s);
  /// How far the present is from the last tick toward the next.
  [[nodiscard]] float blend() const { return static_cast<float>(owed_ticks_); }

 private:
  double owed_ticks_ = 0;
  double usual_ticks_ = 1;
};

}  // namespace umwelt
