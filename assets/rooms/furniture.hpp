#pragma once
#include <span>
#include <string>
#include <string_view>

#include "assets/real_room.hpp"

namespace umwelt {

struct Model;

/// A scan strays this far outside the box that was drawn round a piece.
constexpr float piece_margin_m = 0.08f;

/// In lower case, with an underscore for each space and each mark of ASCII.
std::string as_label(std::string_view word);

bool is_table(const RealRoom::Piece& piece);
bool is_seat(const RealRoom::Piece& piece);
/// Whether it hangs on a wall, or is part of one.
bool is_flat(const RealRoom::Piece& piece);

inline float foot_y(const RealRoom::Piece& piece) {
  return piece.world_from_box.position.y() - piece.size_m.y() / 2;
}
inline float top_y(const RealRoom::Piece& piece) { return foot_y(piece) + piece.size_m.y(); }
/// To its box; 0 inside it.
float distance_m(const RealRoom::Piece& piece, const Vec3& point);
/// Likewise, but what stands on a table counts as within it.
float distance_to_own_m(const RealRoom::Piece& piece, const Vec3& point);

/// The box round the points that is turned so, from `floor_y` up to the highest.
RealRoom::Piece box_round(std::span<const Vec3> points, const Quat& turn, float floor_y);
/// Likewise, turned so that it has the least footprint.
RealRoom::Piece tightest_box(std::span<const Vec3> points, float floor_y);

/// Adds a piece round each object of the model that is named as furniture, such as `Table.001`.
void take_named_furniture(RealRoom& room, const Model& model);
/// Adds a piece round each part of the scan that stands apart from the floor, the walls and the
/// pieces that the room has. Its label is a guess from its shape, and so becomes that of each
/// `other`.
void find_furniture(RealRoom& room);

}  // namespace umwelt
