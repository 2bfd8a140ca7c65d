#pragma once
#include <span>
#include <vector>

#include "assets/model.hpp"

// The shapes that props are made of, with normals.
namespace umwelt {

/// Centred on the origin.
ModelPart rounded_box(const Vec3& size, float radius);
/// A rounded box whose thinnest way narrows toward its rim by the fraction `puff`.
ModelPart cushion(const Vec3& size, float radius, float puff);

/// A corner of a profile, an outline or a path. Only a path has a z, and a `w` for its radius.
using Knot = Eigen::Vector4f;

/// Replaces each corner with a curve that starts `reach` before it, or halfway to its neighbour.
std::vector<Knot> round_corners(std::span<const Knot> knots, float reach, bool closed);

/// See `lathe`.
ModelPart turned(std::span<const Knot> profile, std::uint32_t sides);
/// With closed ends. `flatten` scales its section across its path, leaving its width along X.
ModelPart tube(std::span<const Knot> path, std::uint32_t sides, float flatten);
/// An outline in the XY plane, counter-clockwise and all in sight of its middle, made thick along
/// Z.
ModelPart plate(std::span<const Knot> outline, float thickness);

}  // namespace umwelt
