#pragma once
#include <vector>

#include "core/geometry.hpp"

namespace umwelt {

/// Colours are linear, and carry the brightness: 1 lights a white surface facing it to white.
struct Lamp {
  Vec3 position = Vec3::Zero();
  Vec3 colour = Vec3::Ones();  ///< At one metre.
};

struct Lighting {
  Vec3 toward_sun = Vec3(-0.4f, 0.8f, 0.45f).normalized();
  Vec3 sun{0.85f, 0.8f, 0.72f};  ///< The light that casts shadows.
  /// How wide it looks, which blurs the shadows that fall on real things.
  float sun_size_rad = radians(20);
  Vec3 ambient{0.42f, 0.42f, 0.45f};
  Vec3 sky{0.5f, 0.58f, 0.68f};  ///< What is seen where there is nothing.
  std::vector<Lamp> lamps;
};

}  // namespace umwelt
