#pragma once
#include <array>
#include <cstdint>
#include <string_view>

namespace umwelt {

/// How a headset shows the real room, the best way first.
enum class Passthrough : std::uint8_t {
  alpha_blend,  ///< The runtime lays our picture over the room.
  /// The display adds our picture's light to the room's. Black is clear, so nothing can be
  /// darkened.
  additive,
  camera_layer,  ///< XR_FB_passthrough: we put a layer of the cameras' picture under our own.
  none
};

constexpr bool needs_alpha(Passthrough way) {
  return way == Passthrough::alpha_blend || way == Passthrough::camera_layer;
}

constexpr std::string_view describe(Passthrough way) {
  constexpr std::array words{"alpha blending", "additive blending", "XR_FB_passthrough", "none"};
  return words[static_cast<std::size_t>(way)];
}

}  // namespace umwelt
