#pragma once
#include <array>
#include <optional>

#include "xr/tracking/readings.hpp"

namespace umwelt {

/// What a hand touches real things with: a controller's nose, or else the forefinger's tip.
struct Pointer {
  Vec3 tip;
  float press =
      0;  ///< 0 with the trigger free or the thumb well off the finger; 1 at a full pinch.
  std::optional<Vec3> aim;  ///< The way that a controller points. A bare hand has none.
  Vec2 stick = Vec2::Zero();
};
using Pointers = std::array<std::optional<Pointer>, 2>;

/// In the reading's own space.
std::optional<Pointer> pointer_of(const HandReading& reading);

/// Makes one click of each press.
class Clicker {
 public:
  /// Once a frame. A hand that is found again has to open first, since lost hands seem to pinch.
  bool clicks(const std::optional<Pointer>& pointer);

 private:
  bool armed_ = false;
};

}  // namespace umwelt
