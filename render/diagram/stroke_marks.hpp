#pragma once
#include "core/strokes.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// Paints it on the floor: a band as wide as it guides, with arrowheads along it.
void mark_stroke(const GuideStroke& stroke, float floor_y, Diagram& diagram);

}  // namespace umwelt
