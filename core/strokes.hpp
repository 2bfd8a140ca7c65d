#pragma once
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// A line on the ground, which crowds would rather walk along, and the way that it was drawn.
struct GuideStroke {
  std::vector<Vec2> points;  ///< (x, z), at least two.
  float width_m = 2;
  float strength = 1;  ///< From 0 to 1.
};

constexpr std::size_t most_stroke_points = 2000;
constexpr float longest_stroke_m = 5000;
constexpr float narrowest_stroke_m = 0.3f;
constexpr float widest_stroke_m = 30;

/// What is drawn in one tick.
struct Strokes {
  std::vector<GuideStroke> added;
  bool wipe = false;  ///< First rubs out all that were drawn before. The scene's own stay.
};

}  // namespace umwelt
