#pragma once
#include <string_view>

#include "assets/model.hpp"
#include "assets/rooms/outline.hpp"

// Plain shapes and colours for what a room has.
namespace umwelt {

Material material_for(std::string_view label);

ModelPart block(const Box& box, const Material& material);
ModelPart floorboards(const Box& slab);
/// For a piece that no scan shows, in its own frame. A table's first part is its top. Its back is
/// toward the nearest wall, unless the piece says how it faces.
Model stand_in(const RealRoom::Piece& piece, std::span<const Wall> walls);

}  // namespace umwelt
