#include "assets/rooms/stand_ins.hpp"

#include <limits>

#include "assets/colour.hpp"
#include "assets/model_file.hpp"
#include "assets/primitives.hpp"
#include "assets/props/shapes.hpp"
#include "assets/rooms/furniture.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;

constexpr float usual_seat_m = 0.45f;
constexpr float deepest_seat_m = 0.55f;
constexpr float leg_m = 0.05f;

struct Paint {
  std::string_view label;
  std::uint32_t srgb;
  /// Above 0 for the shell of the room. That casts no shadow, so that the sun lights all within,
  /// and glows as walls do in light that has bounced.
  float glow = 0;
};

constexpr auto paints = std::to_array<Paint>({{"other", 0xb9b2a6},
                                              {"floor", 0xc9a57c},
                                              {"ceiling", 0xfaf0e0, 0.45f},
                                              {"wall_face", 0xe9dcc6, 0.22f},
                                              {"inner_wall_face", 0xe9dcc6, 0.22f},
                                              {"opening", 0x9d968b, 0.1f},
                                              {"door_frame", 0x7fa39a, 0.15f},
                                              {"window_frame", 0xcfe6f5, 0.6f},
                                              {"wall_art", 0xcf9679, 0.15f},
                                              {"table", 0xa9713f},
                                              {"desk", 0xa9713f},
                                              {"couch", 0x5f86a6},
                                              {"sofa", 0x5f86a6},
                                              {"chair", 0xc9805e},
                                              {"armchair", 0xc9805e},
                                              {"bed", 0xb9a7c9},
                                              {"storage", 0x8fb0a1},
                                              {"screen", 0x3b4048},
                                              {"lamp", 0xf2d28b},
                                              {"plant", 0x5f9a5a}});

ModelPart padded_block(const Box& box, const Material& material) {
  ModelPart part = rounded_box(box.sizes(), std::min(0.03f, box.sizes().minCoeff() / 3));
  transform(part, Eigen::Affine3f(Eigen::Translation3f(box.center())));
  part.material = material;
  return part;
}

Model table(const Piece& piece) {
  Model model{{table_top(piece)}};
  const Vec3 half = piece.size_m / 2;
  const Vec3 leg(leg_m / 2, half.y() - table_top_thickness_m / 4, leg_m / 2);
  for (const float x : {-1.0f, 1.0f}) {
    for (const float z : {-1.0f, 1.0f}) {
      const Vec3 at(x * (half.x() - leg_m), leg.y() - half.y(), z * (half.z() - leg_m));
      model.parts.push_back(block({at - leg, at + leg}, material_for(piece.label)));
    }
  }
  return model;
}

/// Along an axis of the piece's own frame.
Vec3 front_of(const Piece& piece, std::span<const Wall> walls) {
  const Vec3& size = piece.size_m;
  std::vector<Vec3> sides;
  if (piece.facing || size.z() < 1.25f * size.x()) sides.assign({Vec3::UnitZ(), -Vec3::UnitZ()});
  if (piece.facing || size.x() < 1.25f * size.z())
    sides.insert(sides.end(), {Vec3::UnitX(), -Vec3::UnitX()});
  return std::ranges::min(sides, {}, [&](const Vec3& side) {
    if (piece.facing)
      return -side.dot(piece.world_from_box.inverse() * at_height(*piece.facing, 0));
    const Vec3 back = piece.world_from_box * Vec3(-side.cwiseProduct(size) / 2);
    float nearest_m = std::numeric_limits<float>::max();
    for (const Wall& wall : walls) nearest_m = std::min(nearest_m, wall.distance_m(back));
    return nearest_m;
  });
}

Model seat(const Piece& piece, std::span<const Wall> walls) {
  const Material material = material_for(piece.label);
  const Vec3 front = front_of(piece, walls);
  const Quat turn = about_y(yaw_of(-front));
  const Vec3 half = (turn * piece.size_m).cwiseAbs() / 2;
  const float seat_y = std::min(piece.seat_m.value_or(usual_seat_m) - half.y(), half.y());
  Model model{{padded_block({-half, Vec3(half.x(), seat_y, half.z())}, material)}};
  if (half.y() > seat_y + 0.01f) {
    const float back_z = half.z() - std::min(deepest_seat_m, 1.6f * half.z());
    model.parts.push_back(padded_block({-half, Vec3(half.x(), half.y(), back_z)}, material));
  }
  for (ModelPart& part : model.parts) transform(part, Eigen::Affine3f(turn));
  return model;
}

}  // namespace

Material material_for(std::string_view label) {
  const auto* found = std::ranges::find(paints, label, &Paint::label);
  const Paint& paint = found != paints.end() ? *found : paints.front();
  const auto part = [&](unsigned shift) {
    return static_cast<float>(paint.srgb >> shift & 0xffU) / 255;
  };
  const Vec3 colour = linear_from_srgb({part(16), part(8), part(0)});
  return {.colour = colour,
          .roughness = 0.9f,
          .emission = colour * paint.glow,
          .casts_shadow = paint.glow == 0};
}

ModelPart block(const Box& box, const Material& material) {
  ModelPart part = box_model(box.sizes(), material).parts.front();
  transform(part, Eigen::Affine3f(Eigen::Translation3f(box.center())));
  return part;
}

ModelPart table_top(const Piece& table) {
  Box top(-table.size_m / 2, table.size_m / 2);
  top.min().y() = top.max().y() - table_top_thickness_m;
  return block(top, material_for(table.label));
}

Model stand_in(const Piece& piece, std::span<const Wall> walls) {
  if (is_table(piece)) return table(piece);
  if (is_seat(piece)) return seat(piece, walls);
  const Box box(-piece.size_m / 2, piece.size_m / 2);
  const Material material = material_for(piece.label);
  return {{is_flat(piece) ? block(box, material) : padded_block(box, material)}};
}

}  // namespace umwelt
