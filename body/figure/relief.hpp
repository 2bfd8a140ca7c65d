#pragma once
#include "body/figure/clay.hpp"
#include "body/figure/recipe.hpp"

namespace umwelt::figure {

/// The ridges at a vertex, as if it were in the middle of their region.
Grain grain_of(const Folds& folds, const Vertex& vertex);

/// Adds a whole part's folds and tufts, which differ between its two sides.
void add_relief(Clay& clay, const Part& part);

}  // namespace umwelt::figure
