#pragma once

namespace umwelt {

struct RenderQuality {
  int samples = 4;         ///< A pixel, for smooth edges; fewer if the driver has no more.
  int shadow_size = 2048;  ///< Texels along the side of the sun's shadow maps.
  bool occlusion = true;   ///< Darkens corners and contacts. In software it doubles a view's cost.
};

/// For drawing live where there is no GPU.
constexpr RenderQuality draft_quality{.samples = 1, .shadow_size = 1024, .occlusion = false};

}  // namespace umwelt
