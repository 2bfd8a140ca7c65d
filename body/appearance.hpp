#pragma once
#include <cstdint>

namespace umwelt {

enum class Figure : std::uint8_t { woman, man };

/// Which built-in human someone is.
struct Appearance {
  Figure figure = Figure::woman;
  float height_m = 1.70f;
};

}  // namespace umwelt
