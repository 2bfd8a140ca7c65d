#pragma once
#include <span>

#include "actors/mind/people/neighbours.hpp"
#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {

/// A doorway or passage in which two cannot pass.
struct Narrows {
  Vec3 entry;
  Vec3 exit;
  Vec3 along;  ///< Unit: the way through.

  /// How far through a point is (negative before it), and how far to the right of its middle.
  [[nodiscard]] Vec2 place_of(const Vec3& point) const;
};

/// The first on a way, given as points a step apart or less, if it starts within a few steps.
std::optional<Narrows> narrows_on(FloorMap& floor, std::span<const Vec3> way);

/// Whom she should let through first, or null. It is whoever is coming the other way and is nearer
/// to it. Nobody can confer, so a near tie goes by the compass, and the user always goes first.
const Neighbour* has_right_of_way(const Narrows& narrows, const Vec3& here,
                                  std::span<const Neighbour> others);
/// Whether someone close by is ahead of her in the queue.
bool is_behind_someone(const Narrows& narrows, const Vec3& here, std::span<const Neighbour> others);
/// Out of the way of those who come through, and if possible to the right.
Vec3 place_to_wait(FloorMap& floor, const Narrows& narrows, const Vec3& here,
                   std::span<const Neighbour> others);

}  // namespace umwelt
