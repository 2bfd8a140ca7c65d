#include "render/diagram/flats.hpp"

namespace umwelt {
namespace {

/// Room round an outline for its soft edge.
constexpr float fringe_pt = 2;

/// Two triangles of corners that are numbered as a Rect's.
constexpr std::array quad{0, 1, 2, 2, 1, 3};

float point_m_at(const Reader& reader, const Vec3& point) {
  const Vec3 way = point - reader.head.position;
  const float away_m = reader.screen ? way.dot(reader.head.rotation * forward()) : way.norm();
  return reader.point_tan * std::max(away_m, 0.05f);
}

void add_quad(Flats& flats, const Sheet& sheet, const Rect& rect, const Rect& places,
              FlatVertex vertex) {
  for (const int index : quad) {
    const auto corner = static_cast<Rect::CornerType>(index);
    vertex.position = sheet.at(rect.corner(corner));
    vertex.place = places.corner(corner);
    flats.push_back(vertex);
  }
}

}  // namespace

Sheet sheet_facing(const Reader& reader, const Vec3& origin) {
  return {origin, reader.screen ? reader.head.rotation : look_along(origin - reader.head.position),
          point_m_at(reader, origin)};
}

void add_textured(Flats& flats, const Sheet& sheet, const Rect& rect, const Rect& in_texture,
                  const Ink& ink, Fill fill) {
  add_quad(flats, sheet, rect, in_texture, {.ink = ink, .fill = static_cast<float>(fill)});
}

void add_plate(Flats& flats, const Sheet& sheet, const Rect& rect, const Ink& ink, float corner_pt,
               float ring_pt) {
  const Vec2 half = rect.sizes() / 2;
  const Vec2 reach = half + Vec2::Constant(fringe_pt);
  const Rect places(Vec2(-reach), reach);
  add_quad(flats, sheet, places.translated(rect.center()), places,
           {.ink = ink,
            .outline = {half.x(), half.y(), std::min(corner_pt, half.minCoeff()), ring_pt},
            .fill = static_cast<float>(Fill::plate)});
}

void add(Flats& flats, const Reader& reader, const DrawnLine& line) {
  const Vec3 across = (line.to - line.from).cross(line.from - reader.head.position).normalized();
  const float reach_pt = line.width_pt / 2 + fringe_pt;
  for (const int corner : quad) {
    const Vec3& end = corner % 2 == 0 ? line.from : line.to;
    const float aside_pt = corner < 2 ? -reach_pt : reach_pt;
    flats.push_back({end + across * (aside_pt * point_m_at(reader, end)),
                     {0, aside_pt},
                     line.ink,
                     {0, line.width_pt / 2},
                     static_cast<float>(Fill::line)});
  }
}

void add(Flats& flats, const Reader& reader, const Dot& dot) {
  const Sheet sheet = sheet_facing(reader, dot.centre);
  const float radius_pt = std::max(dot.radius_m / sheet.point_m, dot.least_pt);
  const Vec2 reach = Vec2::Constant(radius_pt);
  add_plate(flats, sheet, {Vec2(-reach), reach}, dot.ink, radius_pt, dot.ring_pt);
}

void add(Flats& flats, const Veil& veil) {
  for (std::size_t i = 0; i < veil.corners.size(); ++i) {
    flats.push_back({veil.corners[i], Vec2::Zero(), veil.inks[i]});
  }
}

}  // namespace umwelt
