#include "assets/rooms/stand_ins.hpp"

#include "assets/colour.hpp"
#include "assets/model_file.hpp"
#include "assets/primitives.hpp"
#include "assets/props/patterns.hpp"
#include "assets/props/prop.hpp"
#include "assets/props/shapes.hpp"
#include "assets/rooms/furniture.hpp"

namespace umwelt {
namespace {

using Piece = RealRoom::Piece;

constexpr float usual_seat_m = 0.45f;
constexpr float deepest_seat_m = 0.47f;
constexpr float table_top_m = 0.035f;
constexpr float arm_m = 0.14f;
constexpr float leg_m = 0.05f;

struct Paint {
  std::string_view label;
  std::uint32_t srgb;
  /// Above 0 for the shell of the room. That casts no shadow, so that the sun lights all within,
  /// and glows as walls do in light that has bounced.
  float glow = 0;
};

constexpr auto paints = std::to_array<Paint>({{"other", 0xb9b2a6},
                                              {"floor", 0xd2a471},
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

ModelPart padded_block(const Box& box, const Material& material, float round_m = 0.03f) {
  ModelPart part = rounded_box(box.sizes(), std::min(round_m, box.sizes().minCoeff() / 3));
  transform(part, Eigen::Affine3f(Eigen::Translation3f(box.center())));
  part.material = material;
  return part;
}

Material shaded(Material material, float times) {
  material.colour = (material.colour * times).cwiseMin(1);
  material.emission *= times;
  return material;
}

/// Side by side along X, each about `width_m` wide.
std::vector<Box> split(const Box& box, float width_m, float gap_m) {
  const int count = std::clamp(static_cast<int>(std::lround(box.sizes().x() / width_m)), 1, 8);
  const float pitch_m = (box.sizes().x() + gap_m) / static_cast<float>(count);
  std::vector boxes(static_cast<std::size_t>(count), box);
  for (int i = 0; i < count; ++i) {
    boxes[i].min().x() += static_cast<float>(i) * pitch_m;
    boxes[i].max().x() = boxes[i].min().x() + pitch_m - gap_m;
  }
  return boxes;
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
    const auto wall =
        std::ranges::min_element(walls, {}, [&](const Wall& one) { return one.distance_m(back); });
    if (wall == walls.end()) return 0.0f;
    return wall->distance_m(back) - wall->inward().dot(piece.world_from_box.rotation * side);
  });
}

// Each of these fills a box that reaches `half` each way, and faces +Z.

Model table(const Vec3& half, const Material& material) {
  Model model{{block({Vec3(-half.x(), half.y() - table_top_m, -half.z()), half}, material)}};
  const Vec3 leg(leg_m / 2, half.y() - table_top_m / 4, leg_m / 2);
  for (const float x : {-1.0f, 1.0f}) {
    for (const float z : {-1.0f, 1.0f}) {
      const Vec3 at(x * (half.x() - leg_m), leg.y() - half.y(), z * (half.z() - leg_m));
      model.parts.push_back(block({at - leg, at + leg}, shaded(material, 0.75f)));
    }
  }
  return model;
}

Model seat(const Vec3& half, const Material& material, float seat_m) {
  const float seat_y = std::min(seat_m - half.y(), half.y());
  if (half.y() < seat_y + 0.1f || half.minCoeff() < 0.1f)
    return {{padded_block({-half, Vec3(half.x(), seat_y, half.z())}, material)}};

  const float back_z = half.z() - std::min(deepest_seat_m, 1.6f * half.z());
  const float inner_x = half.x() - (half.x() > 0.36f ? arm_m : 0);
  const float frame_y = mix(-half.y(), seat_y, 0.7f);
  const Material frame = shaded(material, 0.85f);
  Model model{{padded_block({-half, Vec3(half.x(), frame_y, half.z() - 0.01f)}, frame),
               padded_block({-half, Vec3(half.x(), half.y(), mix(-half.z(), back_z, 0.6f))}, frame,
                            0.05f)}};
  for (const Box& cushion :
       split({Vec3(-inner_x, frame_y - 0.03f, back_z - 0.05f), Vec3(inner_x, seat_y, half.z())},
             0.8f, 0)) {
    model.parts.push_back(padded_block(cushion, material));
    model.parts.push_back(
        padded_block({Vec3(cushion.min().x(), frame_y, mix(-half.z(), back_z, 0.2f)),
                      Vec3(cushion.max().x(), half.y() - 0.02f, back_z)},
                     material, 0.07f));
  }
  if (inner_x == half.x()) return model;
  const Box arm(Vec3(inner_x, -half.y(), -half.z()),
                Vec3(half.x(), mix(seat_y, half.y(), 0.45f), half.z()));
  for (const float x : {0.0f, -inner_x - half.x()})
    model.parts.push_back(padded_block(arm.translated(Vec3(x, 0, 0)), frame, 0.05f));
  return model;
}

/// A frame round panels: a cupboard's doors, a door, or a window's panes.
Model panelled(const Vec3& half, const Material& frame, const Material& panel, float panel_m) {
  const Vec3 inner = half - Vec3(0.06f, 0.06f, 0).cwiseMin(half / 4);
  const float proud_m = std::min(0.008f, half.z() / 2);
  Model model{{padded_block({-half, Vec3(half.x(), half.y(), half.z() - proud_m)}, frame, 0.012f)}};
  for (const Box& one :
       split({Vec3(-inner.x(), -inner.y(), 0), inner}, panel_m, std::min(0.04f, half.x() / 8)))
    model.parts.push_back(block(one, panel));
  return model;
}

Model stretched_prop(const std::string& name, const Box& to) {
  Model model = shipped_prop({.kind = Field::Kind::scalar, .scalar = name}).model;
  const Box bounds = bounds_of(mesh_of(model));
  for (ModelPart& part : model.parts)
    transform(part, Eigen::Translation3f(to.center()) *
                        Eigen::Scaling(Vec3(to.sizes().cwiseQuotient(bounds.sizes()))) *
                        Eigen::Translation3f(-bounds.center()));
  return model;
}

Model shape_for(const Piece& piece, const Vec3& half) {
  const Material material = material_for(piece.label);
  Material trim = material_for("ceiling");
  trim.emission /= 2;
  if (is_table(piece)) return table(half, material);
  if (is_seat(piece)) return seat(half, material, piece.seat_m.value_or(usual_seat_m));
  if (piece.label == "storage") return panelled(half, material_for("table"), material, 0.5f);
  if (piece.label == "door_frame") return panelled(half, trim, material, 1);
  if (piece.label == "window_frame") return panelled(half, trim, material, 0.7f);
  // The back half of a picture's box is in the wall.
  if (piece.label == "wall_art")
    return stretched_prop("picture_hills",
                          {Vec3(-half.x(), -half.y(), 0), Vec3(half + Vec3(0, 0, 0.02f))});
  if (piece.label == "plant") return stretched_prop("plant", {-half, half});
  return {
      {is_flat(piece) ? block({-half, half}, material) : padded_block({-half, half}, material)}};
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

ModelPart floorboards(const Box& slab) {
  ModelPart part = block(slab, material_for("floor"));
  part.material.texture = std::make_shared<const Image>(pattern_image(Pattern::boards));
  part.uvs.clear();
  for (const Vec3& corner : part.mesh.positions)
    part.uvs.emplace_back(on_plan(corner) / pattern_size_m(Pattern::boards));
  return part;
}

Model stand_in(const Piece& piece, std::span<const Wall> walls) {
  const Quat turn = about_y(yaw_of(-front_of(piece, walls)));
  Model model = shape_for(piece, (turn * piece.size_m).cwiseAbs() / 2);
  for (ModelPart& part : model.parts) transform(part, Eigen::Affine3f(turn));
  return model;
}

}  // namespace umwelt
