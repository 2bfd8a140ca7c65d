#pragma once
#include "body/figure/clay.hpp"

namespace umwelt::figure {

/// About `count` triangles of the same vertices. Eyeballs are left whole, since their rings of
/// colour lie on a plain sphere and would be the first to go.
std::vector<Triangle> simplified(const Clay& clay, std::size_t count);

}  // namespace umwelt::figure
