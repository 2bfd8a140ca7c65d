#pragma once
#include <array>
#include <string_view>

#include "assets/real_room.hpp"

namespace umwelt {

/// A piece that is given this label is left out of the room.
constexpr std::string_view no_label = "nothing";
constexpr std::array<std::string_view, 7> labels{"table",   "couch", "chair", "bed",
                                                 "storage", "other", no_label};

/// From its size, and whether it has a seat.
inline std::string_view guess_label(const RealRoom::Piece& piece) {
  const Vec3& size = piece.size_m;
  if (piece.seat_m) return size.x() > 1.1f ? "couch" : "chair";
  if (size.y() > 0.85f) return "storage";
  const bool holds_a_sleeper =
      std::max(size.x(), size.z()) > 1.8f && std::min(size.x(), size.z()) > 0.85f;
  return holds_a_sleeper && size.y() < 0.66f ? "bed" : "table";
}

}  // namespace umwelt
