#pragma once
#include <cstdint>
#include <memory>

namespace umwelt {

struct Looks;

enum class Figure : std::uint8_t { woman, man };

/// Which built-in human someone is.
struct Appearance {
  Figure figure = Figure::woman;
  float height_m = 1.70f;
  std::shared_ptr<const Looks> looks;  ///< Null for the figure's usual ones.
};

}  // namespace umwelt
