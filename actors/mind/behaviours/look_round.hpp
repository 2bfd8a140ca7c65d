#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Turn that way, with the gaze on the floor and furniture a few steps off.
Intent looking_along(const Me& me, const Vec3& direction);

/// Turn once round on the spot, in a few looks.
class LookRound {
 public:
  /// Nothing once she is round.
  std::optional<Intent> operator()(const Me& me);

 private:
  std::optional<float> start_yaw_rad_;
  Stopwatch elapsed_;
};

}  // namespace umwelt
