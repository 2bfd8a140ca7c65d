#pragma once
#include "actors/mind/hands/build.hpp"
#include "actors/mind/hands/grasp.hpp"

namespace umwelt {

/// Thinks up grasps of one thing, none of which has been tried. Each puts the line along which a
/// hand squeezes onto a chord of the thing, with the hand otherwise turned as an arm might have it.
class GraspIdeas {
 public:
  GraspIdeas(const Skeleton& skeleton, const ThingBuild& build, std::uint64_t seed);

  /// `pose` is the thing's, and `yaw_rad` the way from her to it.
  std::optional<Grasp> one_hand(Side side, const Transform& pose, float yaw_rad, bool may_pinch);
  std::optional<Grasp> two_hands(const Transform& pose, float yaw_rad);
  Grasp by_handle(Side side, const Handle& handle);
  /// The same, a little turned and shifted.
  Grasp near(Grasp grasp);

 private:
  GripStyle style_for(Side side, const Chord& chord, bool may_pinch);

  ThingBuild build_;
  std::array<GripStyles, 2> styles_;
  Random random_;
};

}  // namespace umwelt
