#pragma once
#include <string>
#include <vector>

#include "core/bird.hpp"

namespace umwelt {
namespace flock {

/// One entry of a scene's `flocks`.
struct Setup {
  std::string name;
  Species species = Species::pigeon;
  std::vector<Vec3> perches;  ///< Where each bird starts.
  Eigen::AlignedBox2f home;   ///< Where they feed, as (x, z). They know no more of the place.
  float floor_y = 0;
  float height_m = 6;    ///< They fly no higher over the floor.
  float wariness_m = 2;  ///< How near they let someone come who stands still.
};

}  // namespace flock

struct FlocksSetup {
  std::vector<flock::Setup> flocks;
};

}  // namespace umwelt
