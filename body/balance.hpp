#pragma once
#include <cstdint>

namespace umwelt {

/// How a body stands after whatever has struck it.
enum class Balance : std::uint8_t {
  steady,
  staggering,  ///< The legs step to catch it, and take no orders.
  down,        ///< Falling, or lying.
  rising
};

}  // namespace umwelt
