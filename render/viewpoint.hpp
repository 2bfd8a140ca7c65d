#pragma once
#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// Tangents of the angles from the view axis to each edge; left and down are negative.
struct FieldOfView {
  float left = -1;
  float right = 1;
  float down = -1;
  float up = 1;

  static FieldOfView symmetric(float vertical_rad, float width_over_height) {
    const float half = std::tan(vertical_rad / 2);
    return {-half * width_over_height, half * width_over_height, -half, half};
  }
};

/// How things that stand in for real ones are drawn.
enum class Reality : std::uint8_t {
  stand_ins,  ///< Like any others, in an opaque picture.
  /// Not at all, so that the real ones show through: the picture has premultiplied alpha. They hide
  /// what is behind them, as the viewer's own hands do, and virtual shadows darken them.
  see_through,
  unshadowed,   ///< As `see_through`, without the shadows.
  shadows_only  ///< As `see_through`, with nothing but the shadows.
};

struct Viewpoint {
  Transform world_from_eye;  ///< Looking along -Z.
  FieldOfView field;
  /// Whose eyes these are, if anyone's. Of that person, only hands and forearms are drawn.
  EntityId seen_by = EntityId::none;
  Reality reality = Reality::stand_ins;
};

}  // namespace umwelt
