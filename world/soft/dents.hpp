#pragma once
#include <vector>

#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// What one finger, palm or flat surface does to a soft ball. Lengths are in the ball's radii.
struct Dent {
  Vec3 direction = up();  ///< Unit, from the ball's middle.
  float sharpness = 1;    ///< 1 plus the ball's radius over the indenter's: 1 for a flat.
  float depth = 0;        ///< Of this dent alone: its neighbours add to it.
};

/// A soft ball that is out of shape, in its model's frame.
struct Dented {
  EntityId thing = EntityId::none;
  Vec3 shift_m = Vec3::Zero();  ///< Of its middle, as it sinks toward what backs it.
  std::vector<Dent> dents;
};

}  // namespace umwelt
