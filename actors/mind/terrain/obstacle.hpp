#pragma once
#include "actors/mind/routes/route.hpp"

namespace umwelt {

/// Something on her route that walking will not get her past.
struct Obstacle {
  Vec3 stand;             ///< Where to stop and size it up.
  float stand_in_m = 0;   ///< How far along the route that is.
  std::vector<Vec3> way;  ///< The rest of the route, from where it begins.
};

/// The first within this much of the route: a link, or a gap or a low hurdle that the octree is too
/// coarse to tell from floor.
std::optional<Obstacle> obstacle_on(const Me& me, const Route& route, float within_m);

}  // namespace umwelt
