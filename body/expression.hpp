#pragma once
#include <array>
#include <cstdint>

namespace umwelt {

enum Morph : std::uint8_t { blink, soft_smile, smile, frown, surprise, jaw_open };
constexpr int morph_count = 6;

/// How far each morph of the face is applied, from 0 to 1.
using Expression = std::array<float, morph_count>;

}  // namespace umwelt
