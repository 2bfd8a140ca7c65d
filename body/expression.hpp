#pragma once
#include <array>

namespace umwelt {

constexpr int morph_count = 32;

/// How far each morph of the face is applied, from 0 to 1. body/morphs.hpp names them.
using Expression = std::array<float, morph_count>;

}  // namespace umwelt
