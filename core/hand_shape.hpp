#pragma once
#include <array>
#include <cstdint>

#include "core/geometry.hpp"

namespace umwelt {

enum Side : std::uint8_t { left, right };
constexpr std::array<Side, 2> sides{left, right};
constexpr Side other(Side side) { return side == left ? right : left; }
/// The direction of that side along a body's own X axis.
constexpr float sign(Side side) { return side == left ? -1.0f : 1.0f; }

enum Finger : std::uint8_t { thumb, index_finger, middle_finger, ring_finger, little_finger };
constexpr std::array<Finger, 5> fingers{thumb, index_finger, middle_finger, ring_finger,
                                        little_finger};

/// Joint angles fit a hand of any size. All are zero on a flat hand.
struct FingerShape {
  /// Sideways, toward the thumb. For the thumb: how far it stands out in front of the palm.
  float spread_rad = 0;
  /// From the palm outward; positive closes. The thumb's first bend is at the wrist.
  std::array<float, 3> bend_rad{};
};
using HandShape = std::array<FingerShape, 5>;

constexpr FingerShape in_degrees(float spread, float base, float middle, float tip) {
  return {radians(spread), {radians(base), radians(middle), radians(tip)}};
}

/// With `share` of the angles of `change` added.
inline FingerShape advanced(FingerShape shape, const FingerShape& change, float share) {
  shape.spread_rad += change.spread_rad * share;
  for (int link = 0; link < 3; ++link) shape.bend_rad[link] += change.bend_rad[link] * share;
  return shape;
}

/// A natural curl: 0 is open and ready to grasp, 1 a fist.
FingerShape curled_finger(Finger finger, float curl);
HandShape curled_hand(float curl);
/// The inverse of `curled_finger`, for any shape. Not clamped.
float curl_of(Finger finger, const FingerShape& shape);
/// How closed the whole hand is, as a curl. The digits that pinch count most.
float closure_of(const HandShape& shape);
/// A hand that hangs with nothing to do.
HandShape relaxed_hand();
HandShape mix(const HandShape& a, const HandShape& b, float t);

}  // namespace umwelt
