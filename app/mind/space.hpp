#pragma once
#include "perception/memory/belief.hpp"
#include "render/diagram/diagram.hpp"

// What she remembers of space, out to 160 cells from where she stands.
namespace umwelt {

/// The bare faces of the occupied cells. Over the world they are specks. Inside her memory they are
/// tiles, except on what `draw_furniture` draws.
Cells occupied_cells(const Belief& belief, bool inside);
/// At her feet: the brighter a pixel, the more of the air above it is known to be free.
/// Beyond `ground`, there is taken to be nothing to know.
Chart free_space(const Belief& belief, const std::optional<Box>& ground);
/// The fixtures that she has recognised, but for floors, walls and others larger than furniture.
void draw_furniture(const Belief& belief, Diagram& diagram);

}  // namespace umwelt
