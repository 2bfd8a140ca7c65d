#pragma once
#include "actors/mind/routes/route.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// Something on her route that walking will not get her past.
struct Obstacle {
  Vec3 stand;                ///< Where to stop and size it up.
  pooled::Vector<Vec3> way;  ///< The rest of the route, from where it begins.
  /// For a dip that she could wade, but would rather cross by stones: the lowest that she will
  /// tread.
  std::optional<float> keeps_above_y;
};

/// The first within this much of the route: a link, or a gap or a low hurdle that the octree is too
/// coarse to tell from floor. Unless she `wades`, a dip with stones in it is one too.
std::optional<Obstacle> obstacle_on(const Me& me, const Route& route, float within_m, bool wades);

}  // namespace umwelt
