#pragma once
#include <span>

#include "actors/motion/demeanour/recipes.hpp"
#include "body/trunk_form.hpp"
#include "core/spring.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

/// How much of the way to a place a hand has gone.
struct PlaceShare {
  const HandPlace* place;
  float share;
};

/// Takes one arm from where a pose has it toward the places of postures. The hand goes round the
/// trunk, and the wrist turns as a wrist can. All that it is given must outlive it.
class ArmPlacing {
 public:
  ArmPlacing(const Skeleton& skeleton, const TrunkForm& form, Side side, Pose& pose,
             std::array<HandShape, 2>& shapes)
      : skeleton_(skeleton), form_(form), side_(side), pose_(pose), shapes_(shapes) {}

  /// The shares add up to 1 at most. `shoulder_rad` is up and forward. `care` is how much of the
  /// way out of the trunk it is then moved. `giving_way_m` keeps how far it stands off the other
  /// arm.
  void place(std::span<const PlaceShare> places, const Vec2& shoulder_rad, float care,
             Spring<Vec3>& giving_way_m);
  /// Before that: swings the whole arm outward from the shoulder.
  void spread(float angle_rad);

 private:
  /// An arm in terms that blend well, in the frame of the chest.
  struct Terms {
    Vec3 wrist;        ///< How far round from the front, how high, and how far from the spine.
    float reach_m;     ///< From the shoulder.
    float swivel_rad;  ///< Of the elbow, from where it usually points.
    Vec3 turn;         ///< Of the hand on its forearm: the bend and the lean, then the roll.
  };

  /// (outward, up, ahead) in a frame's own axes.
  [[nodiscard]] Vec3 own(const Vec3& way) const {
    return {sign(side_) * way.x(), way.y(), -way.z()};
  }
  [[nodiscard]] Transform anchor_of(const HandPlace& place) const;
  /// Against that part of the 1.70 m figure.
  [[nodiscard]] float size_of(HandPlace::On part) const;
  [[nodiscard]] Quat forearm_unrolled() const;
  /// Unit: where an elbow usually points, square to a reach from the shoulder.
  [[nodiscard]] Vec3 usual_elbow(const Vec3& reach) const;
  [[nodiscard]] Terms terms() const;
  void solve(const Transform& wrist, const Vec3& elbow, const Vec2& shoulder_rad);
  void solve(const Vec3& wrist, const Vec3& elbow, const Vec3& turn, const Vec2& shoulder_rad);
  [[nodiscard]] float depth_in_other_arm_m(const Sphere& ball) const;
  [[nodiscard]] Vec3 way_off_other_arm() const;
  /// The moves of wrist and elbow that would take the arm out of the trunk.
  [[nodiscard]] std::array<Vec3, 2> ways_out() const;

  const Skeleton& skeleton_;
  const TrunkForm& form_;
  Side side_;
  Pose& pose_;
  std::array<HandShape, 2>& shapes_;
};

}  // namespace umwelt
