#pragma once
#include "render/diagram/diagram.hpp"
#include "xr/room/survey.hpp"

namespace umwelt {

/// Walls, pieces and marks as lines where they stand. The plan is left out.
void draw_sketch(const SurveySketch& sketch, Diagram& diagram);

/// A map that fills the square of that half-width about the frame's origin, in its XY plane. The
/// first mark is to the left of the second.
void draw_map(const RealRoom& room, const Transform& frame, float half_m, Diagram& diagram);

}  // namespace umwelt
