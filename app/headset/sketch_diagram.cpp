#include "app/headset/sketch_diagram.hpp"

#include <fmt/format.h>

#include "app/mind/palette.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/outline.hpp"
#include "xr/room/labels.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;
using Loop = std::vector<Vec3>;

constexpr float line_pt = 3;
constexpr float touch_m = 0.012f;

Ink wall_ink() { return palette::belief(); }
Ink piece_ink() { return palette::touch(); }
Ink mark_ink() { return palette::mistake(); }
Ink current_ink() { return palette::sound(); }

void add_loop(const Loop& loop, const Ink& ink, Diagram& diagram) {
  for (std::size_t i = 0; i < loop.size(); ++i)
    diagram.lines.push_back({loop[i], loop[(i + 1) % loop.size()], ink, line_pt});
}

void add_prism(Loop foot, float height_m, const Ink& ink, Diagram& diagram) {
  add_loop(foot, ink, diagram);
  for (Vec3& corner : foot) {
    diagram.lines.push_back({corner, corner + up() * height_m, ink, line_pt});
    corner.y() += height_m;
  }
  add_loop(foot, ink, diagram);
}

Loop foot_of(const RealRoom& room) {
  Loop foot;
  for (const Vec2& corner : room.outline) foot.push_back(at_height(corner, room.floor_y));
  return foot;
}

Loop foot_of(const Piece& piece) {
  Loop foot;
  for (const Vec3& way : {Vec3(-1, -1, -1), Vec3(1, -1, -1), Vec3(1, -1, 1), Vec3(-1, -1, 1)})
    foot.push_back(piece.world_from_box * Vec3(way.cwiseProduct(piece.size_m) / 2));
  return foot;
}

void add_piece(const Piece& piece, bool is_chosen, Diagram& diagram) {
  const Ink ink =
      (is_chosen ? current_ink() : piece_ink()).faded(piece.label == no_label ? 0.3f : 1);
  const Vec3& size = piece.size_m;
  Loop foot = foot_of(piece);
  add_prism(foot, size.y(), ink, diagram);
  if (piece.seat_m) {
    for (Vec3& corner : foot) corner.y() += *piece.seat_m;
    add_loop(foot, ink, diagram);
  }
  diagram.labels.push_back(
      {at_height(on_plan(piece.world_from_box.position), top_y(piece)), piece.label,
       is_chosen ? fmt::format("{:.2f} by {:.2f} m, {:.2f} high", size.x(), size.z(), size.y())
                 : "",
       ink});
}

void add_marks(const Loop& marks, Diagram& diagram) {
  for (std::size_t i = 0; i < marks.size(); ++i) {
    diagram.dots.push_back({marks[i], mark_ink(), touch_m, 5});
    diagram.labels.push_back({marks[i], std::to_string(i + 1), "", mark_ink(), touch_m, true});
  }
}

}  // namespace

void draw_sketch(const SurveySketch& sketch, Diagram& diagram) {
  const RealRoom& room = sketch.room;
  add_prism(foot_of(room), room.height_m, wall_ink(), diagram);
  add_marks(room.marks, diagram);
  for (std::size_t i = 0; i < room.pieces.size(); ++i)
    add_piece(room.pieces[i], i == sketch.chosen, diagram);
  for (std::size_t i = 0; i < sketch.path.size(); ++i) {
    const Vec3& point = sketch.path[i];
    diagram.dots.push_back({point, current_ink(), touch_m, 4});
    diagram.lines.push_back({point, at_height(on_plan(point), room.floor_y), current_ink()});
    if (i > 0) diagram.lines.push_back({sketch.path[i - 1], point, current_ink(), line_pt});
  }
}

void draw_map(const RealRoom& room, const Transform& frame, float half_m, Diagram& diagram) {
  std::vector<Loop> loops{room.marks, foot_of(room)};
  for (const Piece& piece : room.pieces) loops.push_back(foot_of(piece));
  const Quat turn = about_y(yaw_of(Vec3::UnitX()) - yaw_of(room.marks[1] - room.marks[0]));
  Box bounds;
  for (Loop& loop : loops) {
    for (Vec3& point : loop) {
      point = about_x(pi / 2) * (turn * horizontal(point));
      bounds.extend(point);
    }
  }
  const float scale = 2 * half_m / bounds.sizes().maxCoeff();
  for (Loop& loop : loops) {
    for (Vec3& point : loop) point = frame * Vec3((point - bounds.center()) * scale);
  }
  add_marks(loops[0], diagram);
  for (std::size_t i = 1; i < loops.size(); ++i)
    add_loop(loops[i], i == 1 ? wall_ink() : piece_ink(), diagram);
}

}  // namespace umwelt
