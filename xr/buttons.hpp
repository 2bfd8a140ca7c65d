#pragma once
#include <cstddef>
#include <cstdint>

namespace umwelt {

/// Of either controller: A or X, B or Y, and the stick's click, or what stands in for them.
enum class Button : std::uint8_t { lower, upper, stick };
constexpr std::size_t button_count = 3;

}  // namespace umwelt
