#pragma once
#include <vector>

#include "core/freedom.hpp"
#include "world/thing.hpp"

namespace umwelt {

/// A mover's round: out along its path and back, or on round to its start.
struct Round {
  std::vector<Vec3> path;  ///< Shifts from where it starts. The first is zero.
  float seconds = 0;       ///< From one end to the other, or once round.
  float pause_s = 0;       ///< At each end.
  bool circles = false;
};

/// How a thing is fastened to the world. Travel is in radians about a hinge and metres otherwise,
/// and is 0 where the thing is shut.
struct Mounting {
  Freedom freedom;
  float low = 0;
  float high = 0;
  float start = 0;
  float shuts_in_s = 0;  ///< About how long its spring takes to shut it; 0 if it has none.
  Round round;
};

/// Null for a thing that is fixed or loose.
inline const Freedom* freedom_of(const Thing& thing) {
  return thing.mounting ? &thing.mounting->freedom : nullptr;
}

}  // namespace umwelt
