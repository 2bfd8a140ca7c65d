#pragma once
#include <vector>

#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {

enum class Nook : std::uint8_t {
  floor,   ///< Whose space she has seen into.
  unseen,  ///< Space that she has not, but knows the floor of, or could step into from what she
           ///< has.
  on_top,  ///< Of furniture.
  inside,  ///< Of an open box or the like.
};

/// Somewhere that something could be.
struct HidingSpot {
  /// The same for as long as the place is: a patch of floor, and the container on it if any.
  using Key = std::pair<Square, EntityId>;

  Key key;
  Nook nook;
  Vec3 point;   ///< Just above what would hold it up.
  float way_m;  ///< Roughly how far it is, round what is between.
};

/// One spot for each 40 cm patch that nothing walls off from her, and one in each container.
std::vector<HidingSpot> hiding_spots(const Me& me, float within_m);

}  // namespace umwelt
