#pragma once
#include "body/figure/clay.hpp"
#include "body/figure/recipe.hpp"

namespace umwelt::figure {

/// The left half of a field's surface, with a vertex in each grid cell that it crosses.
Clay surface_nets(const DistanceField& field, float cell);

/// Simplifies that surface to even, well-shaped triangles, which vertex colours, morphs and
/// skinning all need. Its vertices end on the field, with the field's normals.
void remesh(Clay& clay, const DistanceField& field, const Meshing& meshing);

}  // namespace umwelt::figure
