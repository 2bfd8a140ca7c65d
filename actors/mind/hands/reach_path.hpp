#pragma once
#include "actors/mind/hands/grasp.hpp"

namespace umwelt {

/// A hand's way onto a thing, as two movements that overlap: to just short of the grasp, on an arc
/// that clears what is between, and then straight on. The fingers are shaped during the first.
class ReachPath {
 public:
  /// The share of the time after which the hand is lined up.
  static constexpr float lined_up = 0.68f;

  /// `obstacles` may include the thing itself.
  ReachPath(const HandRig& rig, const GripStyle& style, const Transform& from, const Transform& to,
            Surfaces obstacles, std::span<const Sphere> other_hands);

  /// At `progress` from 0 to 1. Both ends may have moved since it was planned.
  [[nodiscard]] Transform at(float progress, const Transform& from, const Transform& to,
                             const GripStyle& style) const;
  /// Of the arc.
  [[nodiscard]] float detour_m() const { return detour_.norm(); }

 private:
  Vec3 detour_ = Vec3::Zero();
};

}  // namespace umwelt
