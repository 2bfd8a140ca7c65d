#pragma once
#include "core/random.hpp"

namespace umwelt {

struct Bearing {
  Vec3 direction;   ///< Unit, in the head's frame.
  float sigma_rad;  ///< The usual error to either side.
};

/// Where a person takes a sound to come from, if it is `clearness_db` above the faintest that she
/// could hear. `error` scales her errors.
Bearing judge_bearing(const Vec3& direction, float clearness_db, float error, Random& random);

}  // namespace umwelt
