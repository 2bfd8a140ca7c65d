#pragma once
#include <span>

#include "bench/gait/cycles.hpp"

namespace umwelt {

/// Least-squares curves, in which each walker counts the same however many strides they gave.
GaitCurves fit_curves(std::span<const Cycle> cycles);

/// Degrees RMS, with each curve's mean removed.
struct CurveErrors {
  float hip = 0;
  float knee = 0;
  float ankle = 0;
};

/// For each walker in turn: fits the others, walks the built-in body with those curves at the leg
/// length and speed of each of that walker's strides, and compares the poses that come out, planted
/// feet and all. Gives the mean over the walkers.
CurveErrors errors_on_walkers_left_out(std::span<const Cycle> cycles);

}  // namespace umwelt
