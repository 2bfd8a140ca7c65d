#pragma once
#include <span>

#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {

/// Someone to keep clear of, who is expected to go on as they are going.
struct Mover {
  Vec3 position;
  Vec3 velocity_mps;
  float apart_m;                  ///< Between her middle and theirs.
  bool does_their_share = false;  ///< Of the avoiding.
};

/// The velocity nearest to the wanted one that meets nobody soon, and no wall. It is the one that a
/// crowd's member would take, by ORCA, unless that stalls her or leaves the floor that she knows.
/// She passes on the right if she can. `for_s` is how long the wanted one would last, and
/// `impatience` from 0 to 1 how much she would rather go any way than stand.
Vec3 sidestep(FloorMap& floor, const Vec3& here, const Vec3& wanted_mps, float for_s,
              const Vec3& last_mps, std::span<const Mover> movers, float impatience);

}  // namespace umwelt
