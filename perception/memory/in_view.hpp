#pragma once
#include "core/surfaces.hpp"
#include "perception/view.hpp"

namespace umwelt {

/// Whether the view would have shown something of this size here: the place is in it, wider than
/// two pixels, and behind nothing.
bool would_show(const View& view, const Sphere& place);
/// Whether the view reaches this point, with nothing before it.
bool in_plain_view(const View& view, const Vec3& point);

}  // namespace umwelt
