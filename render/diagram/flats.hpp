#pragma once
#include "render/diagram/diagram.hpp"

// The flat parts of a diagram as triangles, for diagram_flat.frag.
namespace umwelt {

using Rect = Eigen::AlignedBox2f;

/// As numbered in diagram_flat.frag.
enum class Fill : std::uint8_t { plain, plate, line, letter, picture };

struct FlatVertex {
  Vec3 position;
  Vec2 place;  ///< In a texture, or in points from the middle of a plate or line.
  Ink ink;
  std::array<float, 4> outline{};  ///< Half width and height, radius of corners, width of a ring.
  float fill = 0;
};
using Flats = std::vector<FlatVertex>;

/// A plane in the world to draw on, in points, with Y downward.
struct Sheet {
  Vec3 origin;
  Quat rotation;
  float point_m;

  [[nodiscard]] Vec3 at(const Vec2& place) const {
    return origin + rotation * Vec3(place.x(), -place.y(), 0) * point_m;
  }
};

/// Parallel to a screen; in a headset, upright and turned to the head.
Sheet sheet_facing(const Reader& reader, const Vec3& origin);

void add_textured(Flats& flats, const Sheet& sheet, const Rect& rect, const Rect& in_texture,
                  const Ink& ink, Fill fill);
void add_plate(Flats& flats, const Sheet& sheet, const Rect& rect, const Ink& ink, float corner_pt,
               float ring_pt = 0);
void add(Flats& flats, const Reader& reader, const DrawnLine& line);
void add(Flats& flats, const Reader& reader, const Dot& dot);
void add(Flats& flats, const Veil& veil);

}  // namespace umwelt
