#pragma once
#include <array>
#include <cstdint>
#include <string_view>

namespace umwelt {

enum class Strike : std::uint8_t { straight, hook, uppercut, kick };

constexpr std::string_view name_of(Strike strike) {
  constexpr std::array<std::string_view, 4> names{"straight", "hook", "uppercut", "kick"};
  return names[static_cast<std::size_t>(strike)];
}

}  // namespace umwelt
