#pragma once
#include "body/spots.hpp"

namespace umwelt {

/// The tracked spots of a body. One that is lost goes along with the head for a moment, and then
/// gives way to the estimate.
class KeptSpots {
 public:
  struct Spot {
    Transform frame;
    float trust = 0;  ///< From 1 while it is tracked, to 0.
  };

  /// Once a tick. True if a spot has been put somewhere, and has not moved there.
  bool follow(const BodySpots& tracked, const Vec3& head, bool recentred);

  [[nodiscard]] const Spot& operator[](BodySpot spot) const { return spots_[spot]; }
  /// As much of the spot as it is trusted, and the rest of `estimate`.
  [[nodiscard]] Transform or_else(BodySpot spot, const Transform& estimate) const;

 private:
  std::array<Spot, body_spot_count> spots_;
  std::array<float, body_spot_count> lost_s_{};
  Vec3 head_ = Vec3::Zero();
};

/// Without the spots that are too far from the head to be of its body, as a tracker that has come
/// off would be.
Tracking without_strays(Tracking tracking, const Vec3& head);

/// No fist or foot goes further in a tick: 20 m/s.
constexpr float longest_move_m = 0.22f;

}  // namespace umwelt
