#pragma once
#include <functional>

#include "core/mesh.hpp"

namespace umwelt {

/// Of a cube, from 0 to 7.
inline Eigen::Vector3i corner_of(int corner) { return {corner % 2, corner / 2 % 2, corner / 4}; }

/// The surface round the points of a grid at which `distance` is negative (Gibson 1998), in the
/// grid's own coordinates. The points just outside the grid are asked for too.
Mesh surface_nets(const Eigen::Vector3i& size,
                  const std::function<float(const Eigen::Vector3i&)>& distance);

/// The connected parts that are at least this long, the largest first, each with as few triangles
/// as keep it within `error_m` of its shape.
std::vector<Mesh> simplified_parts(const Mesh& mesh, float least_m, float error_m);

}  // namespace umwelt
