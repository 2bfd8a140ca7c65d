#pragma once
#include <optional>

#include "core/geometry.hpp"

namespace umwelt {

struct VisionParams {
  float fov_rad = radians(110);  ///< Across the wide view.
  int width = 128;
  int height = 96;
  float range_m = 20;
  float rate_hz = 15;
  bool fovea = true;
};

struct Senses {
  std::optional<VisionParams> vision = VisionParams{};
  bool hearing = true;
  bool touch = true;
};

}  // namespace umwelt
