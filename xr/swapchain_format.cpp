#include "xr/swapchain_format.hpp"

#include <epoxy/gl.h>

#include <algorithm>

namespace umwelt {

std::optional<SwapchainFormat> choose_format(std::span<const std::int64_t> offered,
                                             bool with_alpha) {
  for (const std::int64_t format :
       {GL_SRGB8_ALPHA8, GL_RGBA16F, GL_RGBA16, GL_R11F_G11F_B10F, GL_RGB10_A2, GL_RGBA8}) {
    // Two bits of alpha make no soft shadow.
    if (with_alpha && (format == GL_R11F_G11F_B10F || format == GL_RGB10_A2)) continue;
    if (std::ranges::count(offered, format) > 0) {
      return SwapchainFormat{format, format == GL_SRGB8_ALPHA8};
    }
  }
  return std::nullopt;
}

}  // namespace umwelt
