#include "render/throngs/bird_mesh.hpp"

#include <span>

namespace umwelt {
namespace {

using enum BirdMesh::Part;
using enum BirdMesh::Feathers;

/// In millimetres.
struct Ring {
  Vec3 centre;
  float radius;
  BirdMesh::Part part;
  BirdMesh::Feathers feathers;
};

/// A strip of a wing or the tail, from its front edge to its back: spread, and folded.
struct Rib {
  Vec3 front_edge;
  Vec3 back_edge;
  Vec3 folded_front;
  Vec3 folded_back;
  BirdMesh::Feathers front;
  BirdMesh::Feathers back;
};

void add(BirdMesh& mesh, const Vec3& mm, const Vec3& normal, const Vec3& folded_mm,
         BirdMesh::Part part, BirdMesh::Feathers feathers) {
  mesh.vertices.push_back({mm / 1000, normal.normalized(), folded_mm / 1000,
                           static_cast<float>(part), static_cast<float>(feathers)});
}

/// Joins the last rows of vertices.
void stitch(BirdMesh& mesh, std::size_t rows, std::uint32_t across) {
  const auto end = static_cast<std::uint32_t>(mesh.vertices.size());
  for (auto i = static_cast<std::uint32_t>(end - rows * across); i + across < end; i += across) {
    for (std::uint32_t k = i; k + 1 < i + across; ++k) {
      mesh.triangles.push_back({k, k + 1, k + across + 1});
      mesh.triangles.push_back({k, k + across + 1, k + across});
    }
  }
}

void add_tube(BirdMesh& mesh, const std::vector<Ring>& rings, std::uint32_t sides) {
  for (std::size_t i = 0; i < rings.size(); ++i) {
    const Ring& before = rings[i == 0 ? 0 : i - 1];
    const Ring& after = rings[std::min(i + 1, rings.size() - 1)];
    const Vec3 along = after.centre - before.centre;
    const Vec3 across = Vec3::UnitX();
    for (std::uint32_t side = 0; side <= sides; ++side) {
      const float angle_rad = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      const Vec3 out = about(along.normalized(), angle_rad) * across;
      const Vec3 point = rings[i].centre + out * rings[i].radius;
      add(mesh, point, out * along.norm() + along.normalized() * (before.radius - after.radius),
          point, rings[i].part, rings[i].feathers);
    }
  }
  stitch(mesh, rings.size(), sides + 1);
}

void add_vane(BirdMesh& mesh, std::span<const Rib> ribs, BirdMesh::Part part, float side) {
  const Vec3 mirror(side, 1, 1);
  for (const Rib& rib : ribs) {
    for (const float t : {0.0f, 0.4f, 0.75f, 1.0f}) {
      const float camber = 4 * t * (1 - t);
      const Vec3 spread = mix(rib.front_edge, rib.back_edge, t) + up() * (5 * camber);
      const Vec3 folded = mix(rib.folded_front, rib.folded_back, t) +
                          (part == wing ? Vec3(19, 9, 0) : Vec3(0, 3, 0)) * camber;
      add(mesh, spread.cwiseProduct(mirror), {0, 1, t - 0.4f}, folded.cwiseProduct(mirror), part,
          t < 1 ? rib.front : rib.back);
    }
  }
  stitch(mesh, ribs.size(), 4);
}

}  // namespace

BirdMesh make_bird_mesh() {
  BirdMesh mesh;
  add_tube(mesh,
           {{{0, 112, 112}, 8, body, coverts},
            {{0, 106, 72}, 27, body, breast},
            {{0, 100, 28}, 42, body, breast},
            {{0, 100, -16}, 48, body, breast},
            {{0, 106, -50}, 43, body, breast},
            {{0, 120, -74}, 31, body, neck},
            {{0, 137, -91}, 22, head, neck},
            {{0, 151, -104}, 20, head, crown},
            {{0, 156, -118}, 18, head, crown},
            {{0, 155, -130}, 11, head, crown},
            {{0, 152, -136}, 5, head, beak},
            {{0, 146, -154}, 0.5f, head, beak}},
           10);
  const std::array<Rib, 5> wings{{
      {{20, 134, -52}, {20, 132, 60}, {18, 130, -58}, {32, 100, -56}, coverts, coverts},
      {{90, 136, -66}, {90, 132, 66}, {12, 150, -14}, {49, 84, -12}, coverts, tips},
      {{160, 136, -72}, {170, 132, 54}, {6, 145, 34}, {42, 90, 40}, coverts, tips},
      {{250, 134, -46}, {245, 132, 42}, {4, 134, 84}, {26, 104, 90}, tips, tips},
      {{325, 132, 8}, {310, 132, 24}, {4, 124, 146}, {8, 119, 140}, tips, tips},
  }};
  const std::array<Rib, 3> tails{{
      {{0, 118, 70}, {0, 114, 190}, {0, 118, 70}, {0, 112, 188}, coverts, tips},
      {{12, 116, 70}, {32, 113, 184}, {12, 116, 70}, {12, 111, 187}, coverts, tips},
      {{22, 112, 70}, {60, 111, 168}, {22, 112, 70}, {23, 107, 182}, coverts, tips},
  }};
  for (const float side : {-1.0f, 1.0f}) {
    add_vane(mesh, wings, wing, side);
    add_vane(mesh, tails, tail, side);
    const float x = 18 * side;
    add_tube(mesh,
             {{{x, 70, 12}, 11, leg, breast},
              {{x, 44, 16}, 4, leg, feet},
              {{x, 6, 6}, 3.5f, leg, feet},
              {{x, 2, -26}, 2, leg, feet}},
             4);
    const float eye_x = 15 * side;
    add_tube(mesh,
             {{{eye_x, 160, -113}, 0.3f, head, eye},
              {{eye_x, 160, -117}, 4, head, eye},
              {{eye_x, 160, -121}, 0.3f, head, eye}},
             5);
  }
  return mesh;
}

}  // namespace umwelt
