#pragma once
#include "assets/field.hpp"
#include "core/strokes.hpp"

namespace umwelt {

/// From a map with a `width`, a `strength` and a list of points, in a scene or a run's inputs.
GuideStroke read_stroke(const Field& entry, std::string_view points_key);

}  // namespace umwelt
