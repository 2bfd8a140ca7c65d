#include "assets/primitives.hpp"

#include <utility>

#include "assets/surfaces.hpp"

namespace umwelt {
namespace {

constexpr std::uint32_t round_sides = 32;

/// Adds `steps` + 1 points of a circle about (0, height), between two latitudes.
void add_arc(std::vector<Vec2>& profile, float radius, float height, float from_rad, float to_rad,
             int steps) {
  for (int step = 0; step <= steps; ++step) {
    const float latitude =
        mix(from_rad, to_rad, static_cast<float>(step) / static_cast<float>(steps));
    const float reach = std::cos(latitude);
    profile.emplace_back(reach < 1e-5f ? 0 : radius * reach, height + radius * std::sin(latitude));
  }
}

Mesh capsule_of(int sides, const Vec3& a, float radius_a, const Vec3& b, float radius_b) {
  const float length = std::max((b - a).norm(), 1e-4f);
  // The latitude at which the skin leaves each ball.
  const float tangent = std::asin(std::clamp((radius_a - radius_b) / length, -0.9f, 0.9f));
  std::vector<Vec2> profile;
  add_arc(profile, radius_a, 0, -pi / 2, tangent, sides / 4);
  add_arc(profile, radius_b, length, tangent, pi / 2, sides / 4);

  Mesh mesh = lathe(profile, static_cast<std::uint32_t>(sides));
  const Transform place{a, a == b ? Quat::Identity() : rotation_between(up(), b - a)};
  for (Vec3& position : mesh.positions) position = place * position;
  return mesh;
}

Model model_of(Mesh mesh, const Material& material) {
  ModelPart part{.mesh = std::move(mesh), .material = material};
  make_normals(part, radians(40));
  return {{std::move(part)}};
}

}  // namespace

Mesh box_mesh(const Vec3& size) {
  const Box box(Vec3(-size / 2), Vec3(size / 2));
  Mesh mesh;
  for (int corner = 0; corner < 8; ++corner) {
    mesh.positions.push_back(box.corner(static_cast<Box::CornerType>(corner)));
  }
  mesh.triangles = {{0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4},
                    {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}};
  return mesh;
}

Mesh sphere_mesh(float radius) {
  std::vector<Vec2> profile;
  add_arc(profile, radius, 0, -pi / 2, pi / 2, round_sides / 2);
  return lathe(profile, round_sides);
}

Mesh cylinder_mesh(float radius, float height) {
  const float half = height / 2;
  const std::vector<Vec2> profile{{0, -half}, {radius, -half}, {radius, half}, {0, half}};
  return lathe(profile, round_sides);
}

Mesh capsule_mesh(const Vec3& a, float radius_a, const Vec3& b, float radius_b) {
  return capsule_of(8, a, radius_a, b, radius_b);
}

Mesh rough_capsule_mesh(const Vec3& a, float radius_a, const Vec3& b, float radius_b) {
  constexpr float swelling = 1.1f;
  return capsule_of(4, a, swelling * radius_a, b, swelling * radius_b);
}

Model box_model(const Vec3& size, const Material& material) {
  return model_of(box_mesh(size), material);
}

Model sphere_model(float radius, const Material& material) {
  return model_of(sphere_mesh(radius), material);
}

Model cylinder_model(float radius, float height, const Material& material) {
  return model_of(cylinder_mesh(radius, height), material);
}

}  // namespace umwelt
