#pragma once
#include "render/target.hpp"

namespace umwelt {

/// Copies the middle of an eye's picture to a window, filling it.
void mirror(const Target& eye, const Target& window);

}  // namespace umwelt
