#include "assets/rooms/parts.hpp"

#include <unordered_map>

#include "assets/rooms/facets.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/scan.hpp"
#include "assets/rooms/stand_ins.hpp"
#include "assets/surfaces.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;

constexpr float wall_thickness_m = 0.12f;
constexpr float floor_thickness_m = 0.2f;
/// What lies this near a wall, the ceiling or a table's top is only that surface, roughly scanned.
constexpr float flush_m = 0.035f;
/// A piece takes nothing from further off than this.
constexpr float furthest_claim_m = 0.35f;
/// With no outline nothing says where a wall is, so a piece takes only what is in it or on it.
constexpr float fitted_claim_m = 0.045f;
/// A scan that shows less than this share of a box's top and sides has missed the piece.
constexpr float least_shown = 0.12f;

class Cutter {
 public:
  explicit Cutter(const RealRoom& room)
      : room_(room),
        walls_(walls_of(room.outline)),
        bounds_(bounds_of(room)),
        scan_(room.scan),
        on_piece_(room.pieces.size()),
        on_wall_(std::max<std::size_t>(walls_.size(), 1)) {
    for (const Triangle& triangle : scan_.triangles) {
      if (std::vector<Triangle>* owner = owner_of({scan_, triangle})) owner->push_back(triangle);
    }
    for (const Triangle& triangle : on_floor_) {
      for (const std::uint32_t corner : triangle) scan_.positions[corner].y() = room.floor_y;
    }
  }

  std::vector<RoomPart> parts() && {
    std::vector<RoomPart> parts{floor()};
    for (std::size_t i = 0; i < room_.pieces.size(); ++i)
      parts.push_back(furniture(room_.pieces[i], on_piece_[i]));
    for (std::size_t i = 0; i < walls_.size(); ++i) parts.push_back(wall(walls_[i], on_wall_[i]));
    if (walls_.empty()) parts.push_back(scanned("wall_face", {}, on_wall_.front()));
    parts.push_back(ceiling());
    std::erase_if(parts, [](const RoomPart& part) { return part.model.parts.empty(); });
    return parts;
  }

 private:
  [[nodiscard]] bool is_coloured() const { return !room_.scan_colours.empty(); }
  [[nodiscard]] float ceiling_y() const { return room_.floor_y + room_.height_m; }
  /// A slab takes the place of the triangles that lie in it, unless they have colours to show.
  [[nodiscard]] float slab_setback_m() const { return is_coloured() ? flush_m : 0; }

  /// Null where a slab will do as well.
  std::vector<Triangle>* owner_of(const Facet& facet) {
    if (facet.top_y() < room_.floor_y + floor_bumps_m) return &on_floor_;
    const Vec3 middle = facet.middle();
    std::vector<Triangle>* shell = &on_ceiling_;
    float shell_m = ceiling_y() - middle.y();
    const Wall* nearest_wall = nullptr;
    for (std::size_t i = 0; i < walls_.size(); ++i) {
      if (walls_[i].distance_m(middle) >= shell_m) continue;
      shell_m = walls_[i].distance_m(middle);
      shell = &on_wall_[i];
      nearest_wall = &walls_[i];
    }
    const auto is_flush = [&](const Vec3& corner) {
      return (nearest_wall != nullptr ? nearest_wall->distance_m(corner)
                                      : ceiling_y() - corner.y()) < flush_m;
    };
    if (!walls_.empty() && std::ranges::all_of(facet.corners, is_flush))
      return is_coloured() ? shell : nullptr;
    if (walls_.empty() && shell_m > furthest_claim_m) shell = &on_wall_.front();

    const float claim_m =
        walls_.empty() ? fitted_claim_m : std::clamp(shell_m, piece_margin_m, furthest_claim_m);
    const std::optional<std::size_t> piece = nearest_piece(facet, claim_m);
    return piece ? &on_piece_[*piece] : shell;
  }

  /// Of two boxes that hold its middle, the smaller. What is flat takes only what lies wholly in
  /// it, and so keeps its straight edges.
  [[nodiscard]] std::optional<std::size_t> nearest_piece(const Facet& facet, float within_m) const {
    const Vec3 point = facet.middle();
    std::optional<std::size_t> nearest;
    std::pair least(within_m, 0.0f);
    for (std::size_t i = 0; i < room_.pieces.size(); ++i) {
      const Piece& piece = room_.pieces[i];
      const std::pair claim(distance_to_own_m(piece, point), piece.size_m.prod());
      const auto sticks_out = [&](const Vec3& corner) { return distance_m(piece, corner) > 0; };
      if (claim >= least || (is_flat(piece) && std::ranges::any_of(facet.corners, sticks_out)))
        continue;
      least = claim;
      nearest = i;
    }
    return nearest;
  }

  [[nodiscard]] RoomPart scanned(const std::string& label, const Transform& pose,
                                 std::span<const Triangle> triangles) const {
    if (triangles.empty()) return {label, pose};
    ModelPart part{.material = material_for(label)};
    if (is_coloured())
      part.material = {
          .colour = Vec3::Ones(), .roughness = 0.9f, .casts_shadow = part.material.casts_shadow};
    const Transform local_from_world = pose.inverse();
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
    for (Triangle triangle : triangles) {
      for (std::uint32_t& corner : triangle) {
        const auto [entry, is_new] = renumbered.try_emplace(corner, renumbered.size());
        if (is_new) part.mesh.positions.push_back(local_from_world * scan_.positions[corner]);
        if (is_new && is_coloured()) part.colours.push_back(room_.scan_colours[corner]);
        corner = entry->second;
      }
      part.mesh.triangles.push_back(triangle);
    }
    make_normals(part, radians(100));
    return {label, pose, {{std::move(part)}}};
  }

  /// Under or over all of the room, with its face at y = 0.
  [[nodiscard]] Box spread(float thickness_m) const {
    const Box wide = grown(bounds_, wall_thickness_m);
    return Box(horizontal(wide.min())).extend(Vec3(horizontal(wide.max()) + up() * thickness_m));
  }

  [[nodiscard]] RoomPart floor() const {
    RoomPart part = scanned("floor", {up() * room_.floor_y},
                            is_coloured() ? on_floor_ : std::span<const Triangle>());
    Box slab = spread(-floor_thickness_m);
    if (!part.model.parts.empty()) slab.max().y() -= 0.003f;
    part.model.parts.push_back(floorboards(slab));
    return part;
  }

  [[nodiscard]] RoomPart ceiling() const {
    RoomPart part = scanned("ceiling", {up() * (ceiling_y() + slab_setback_m())}, on_ceiling_);
    if (!walls_.empty())
      part.model.parts.push_back(block(spread(wall_thickness_m), material_for("ceiling")));
    return part;
  }

  [[nodiscard]] RoomPart wall(const Wall& wall, std::span<const Triangle> triangles) const {
    const Vec3 foot = (wall.from + wall.to) / 2 - wall.inward() * slab_setback_m();
    RoomPart part = scanned(
        "wall_face", {foot + up() * room_.floor_y, about_y(yaw_of(wall.inward()))}, triangles);
    const float half_m = (wall.to - wall.from).norm() / 2;
    part.model.parts.push_back(
        block({Vec3(-half_m, 0, 0), Vec3(half_m, room_.height_m, wall_thickness_m)},
              material_for("wall_face")));
    return part;
  }

  /// So that things stand level on it.
  void flatten_top(const Piece& table, std::vector<Triangle>& triangles) {
    const float y = top_y(table) - (table.fitted ? 0 : 0.002f);
    for (const Triangle& triangle : triangles) {
      for (const std::uint32_t corner : triangle) {
        float& height = scan_.positions[corner].y();
        if (height > y - flush_m / 2 && height < y + flush_m) height = y;
      }
    }
    const auto is_in_slab = [&](const Vec3& corner) {
      return corner.y() == y && distance_m(table, corner) == 0;
    };
    if (table.fitted) return;
    std::erase_if(triangles, [&](const Triangle& triangle) {
      return std::ranges::all_of(Facet(scan_, triangle).corners, is_in_slab);
    });
  }

  /// A Quest's scan misses thin legs and stems.
  [[nodiscard]] bool floats(const Piece& piece, std::span<const Triangle> triangles) const {
    float support_m2 = 0;
    for (const Triangle& triangle : triangles) {
      const Facet facet(scan_, triangle);
      const float share = (facet.middle().y() - foot_y(piece)) / piece.size_m.y();
      if (share > 0.25f && share < 0.4f) support_m2 += facet.area_m2().norm();
    }
    return support_m2 < 0.04f * piece.size_m.y();
  }

  RoomPart furniture(const Piece& piece, std::vector<Triangle>& triangles) {
    float shown_m2 = 0;
    for (const Triangle& triangle : triangles) shown_m2 += Facet(scan_, triangle).area_m2().norm();
    const Vec3& size = piece.size_m;
    const float box_m2 = size.x() * size.z() + 2 * size.y() * (size.x() + size.z());
    const bool missed = !piece.fitted && (shown_m2 < least_shown * box_m2 || is_flat(piece));

    if (is_table(piece)) flatten_top(piece, triangles);
    RoomPart part = scanned(piece.label, piece.world_from_box, triangles);
    std::vector<ModelPart>& shapes = part.model.parts;
    if (missed) {
      const Model plain = stand_in(piece, walls_);
      shapes.insert(shapes.end(), plain.parts.begin(), plain.parts.end());
    } else if (is_table(piece) && !piece.fitted) {
      const Model plain = stand_in(piece, walls_);
      shapes.insert(shapes.end(), plain.parts.begin(),
                    floats(piece, triangles) ? plain.parts.end() : plain.parts.begin() + 1);
    } else if (piece.label == "lamp" && floats(piece, triangles)) {
      const Vec3 half(0.012f, size.y() / 2, 0.012f);
      shapes.push_back(block({-half, Vec3(horizontal(half) + half / 2)}, material_for("screen")));
    }
    return part;
  }

  const RealRoom& room_;
  std::vector<Wall> walls_;
  Box bounds_;
  Mesh scan_;  ///< With its floor and the tops of its tables made flat.
  std::vector<Triangle> on_floor_;
  std::vector<Triangle> on_ceiling_;
  std::vector<std::vector<Triangle>> on_piece_;
  std::vector<std::vector<Triangle>> on_wall_;  ///< Without an outline, all walls are one.
};

}  // namespace

std::vector<RoomPart> parts_of(const RealRoom& room) { return Cutter(room).parts(); }

}  // namespace umwelt
