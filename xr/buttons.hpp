#pragma once
#include <cstddef>
#include <cstdint>

#include "core/hand_shape.hpp"

namespace umwelt {

/// Of either controller: A or X, B or Y, the stick's click and Touch's menu button, or what stands
/// in for them.
enum class Button : std::uint8_t { lower, upper, stick, menu };
constexpr std::size_t button_count = 4;

struct ButtonPress {
  Button button;
  Side side;
};

}  // namespace umwelt
