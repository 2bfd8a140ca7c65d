#pragma once
#include "body/joints.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

/// Something against the skin.
struct BodyTouch {
  Joint part = Joint::hips;
  Nearness at;          ///< On the other's surface.
  float speed_mps = 0;  ///< How fast the two met.
};

}  // namespace umwelt
