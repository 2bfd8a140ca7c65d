#pragma once
#include <cstdint>
#include <optional>
#include <span>

namespace umwelt {

struct SwapchainFormat {
  std::int64_t gl_format = 0;
  bool srgb = false;  ///< If not, the runtime takes its values for linear, and encodes them.
};

/// sRGB if it is offered; else a linear format, the deeper the better, since dark tones band.
std::optional<SwapchainFormat> choose_format(std::span<const std::int64_t> offered,
                                             bool with_alpha = false);

}  // namespace umwelt
