#pragma once
#include <cstdint>

#include "assets/image.hpp"

namespace umwelt {

enum class Pattern : std::uint8_t { wood, boards, cloth };

/// A pale tile that repeats without a seam, for a material's colour to tint. Grain runs along rows.
Image pattern_image(Pattern pattern);

/// The width of material that one tile covers.
float pattern_size_m(Pattern pattern);

}  // namespace umwelt
