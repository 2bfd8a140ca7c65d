#pragma once
#include <cstdint>
#include <memory>

namespace umwelt {

struct Avatar;
struct Looks;

enum class Figure : std::uint8_t { woman, man };

/// Which built-in human someone is, or which avatar.
struct Appearance {
  Figure figure = Figure::woman;
  float height_m = 1.70f;
  std::shared_ptr<const Looks> looks;    ///< Null for the figure's usual ones.
  std::shared_ptr<const Avatar> avatar;  ///< If there is one, only the height applies to it.
};

}  // namespace umwelt
