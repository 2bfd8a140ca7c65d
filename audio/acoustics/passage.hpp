#pragma once
#include "audio/acoustics/bands.hpp"
#include "audio/acoustics/routes.hpp"

namespace umwelt {

/// One way by which a sound reaches an ear.
struct Way {
  Bands gain = Bands::Zero();  ///< The power at the ear over that at one metre; 0 for no way.
  float detour_m = 0;          ///< How much longer it is than the straight line.
  Vec3 direction = forward();  ///< Unit, from the ear toward where it comes from.
};

/// How a sound gets from one point to another.
struct Passage {
  Way open;     ///< Through the air alone: straight, or else round corners.
  Way through;  ///< Straight through the walls, if there are any.

  [[nodiscard]] Bands gain() const { return open.gain + through.gain; }
};

/// The gain over a distance with nothing in the way, but for what the air takes. None is greater.
inline float spreading(float distance_m) {
  constexpr float nearest_m = 0.25f;  // No source is a point.
  const float far_m = std::max(distance_m, nearest_m);
  return 1 / (far_m * far_m);
}

/// The thing that makes the sound, `maker`, is not in its way. A way with a gain under `faintest`
/// is not looked for.
Passage find_passage(const Vec3& source, EntityId maker, const Vec3& ear, float faintest,
                     const Barriers& barriers, const Routes& routes);

}  // namespace umwelt
