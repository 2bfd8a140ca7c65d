#pragma once
#include "core/surfaces.hpp"
#include "perception/percepts.hpp"

namespace umwelt {

class Octree;

/// Whether the view would have shown something of this size here: the place is in it, wider than
/// two pixels, and behind nothing.
bool would_show(const View& view, const Sphere& place);
/// Whether any of its views would have.
bool would_show(const Glance& glance, const Sphere& place);
/// Whether the view reaches this point, with nothing before it.
bool in_plain_view(const View& view, const Vec3& point);
/// Whether no remembered obstacle lies on the line.
bool line_is_open(const Octree& space, const Vec3& from, const Vec3& to);

}  // namespace umwelt
