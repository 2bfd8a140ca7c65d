#pragma once
#include "body/expression.hpp"
#include "body/pose.hpp"

namespace umwelt {

/// What motion or tracking proposes for a body. Contact decides how much of it happens.
struct WantedPose {
  Transform ground;
  Pose pose;
  std::array<HandShape, 2> hands{};
  Expression face{};
  std::array<bool, 2> footfall{};  ///< That foot comes down in this tick.
  /// The feet are on chosen spots, and the point between them may be over anything, or nothing.
  bool picks_steps = false;
  float seated = 0;     ///< From 0, on her feet, to 1, with her weight on a seat.
  bool jumped = false;  ///< It was put here, and has not travelled.
};

}  // namespace umwelt
