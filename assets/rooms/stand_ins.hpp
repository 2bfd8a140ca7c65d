#pragma once
#include <string_view>

#include "assets/model.hpp"
#include "assets/rooms/outline.hpp"

// Plain shapes and colours for what a room has.
namespace umwelt {

constexpr float table_top_thickness_m = 0.035f;

Material material_for(std::string_view label);

ModelPart block(const Box& box, const Material& material);
/// In the piece's own frame, as is `stand_in`.
ModelPart table_top(const RealRoom::Piece& table);
/// For a piece that no scan shows. A table gets legs, and a seat a back, which is toward the
/// nearest wall unless the piece says how it faces.
Model stand_in(const RealRoom::Piece& piece, std::span<const Wall> walls);

}  // namespace umwelt
