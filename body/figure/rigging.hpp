#pragma once
#include "body/figure/clay.hpp"
#include "body/figure/recipe.hpp"

namespace umwelt::figure {

/// Gives the vertices of a whole part their joints and their springs. The part's own springs are
/// numbered from `first_spring`.
void rig(Clay& clay, const Part& part, std::size_t first_spring);

/// What the muscles among the body's forms do to a vertex as they swell.
std::vector<Shift> swellings_of(const Vertex& vertex, const DistanceField& body);
/// What bending joints do to a vertex of tucked cloth, in the same units.
std::vector<Shift> tucks_of(const Vertex& vertex);

}  // namespace umwelt::figure
