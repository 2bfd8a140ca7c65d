#include "world/collider.hpp"

#include <map>
#include <set>

namespace umwelt {
namespace {

// Bullet's default is 4 cm, which would float a mug above its table.
constexpr float margin_m = 0.0005f;

Vec3 centre_of_surface(const Shape& shape) {
  const Mesh& mesh = shape.mesh();
  Vec3 sum = Vec3::Zero();
  float total = 0;
  for (const auto& [a, b, c] : mesh.triangles) {
    const Vec3& corner = mesh.positions[a];
    const float area = (mesh.positions[b] - corner).cross(mesh.positions[c] - corner).norm();
    sum += (corner + mesh.positions[b] + mesh.positions[c]) * (area / 3);
    total += area;
  }
  return total > 0 ? Vec3(sum / total) : Vec3(shape.bounds().center());
}

/// Directions spread over the sphere, and a close ring round the model's foot so that it keeps
/// the rim on which it stands.
std::vector<Vec3> hull_directions() {
  constexpr int spread = 160;
  constexpr int ring = 24;
  constexpr float golden_angle_rad = 2.39996f;
  std::vector<Vec3> directions{-up()};
  for (int i = 0; i < spread; ++i) {
    const float y = 1 - (2 * static_cast<float>(i) + 1) / spread;
    directions.emplace_back(up() * y + heading(golden_angle_rad * static_cast<float>(i)) *
                                           std::sqrt(1 - y * y));
  }
  for (int i = 0; i < ring; ++i) {
    directions.emplace_back(heading(2 * pi * static_cast<float>(i) / ring) * 0.04f - up());
  }
  return directions;
}

std::unique_ptr<btCollisionShape> make_hull(const Mesh& mesh, const Vec3& centre) {
  std::set<std::uint32_t> used;
  for (const Triangle& triangle : mesh.triangles) used.insert(triangle.begin(), triangle.end());
  const std::vector<std::uint32_t> corners(used.begin(), used.end());
  std::map<std::uint32_t, Vec3> outermost;
  for (const Vec3& direction : hull_directions()) {
    const auto less_far = [&](std::uint32_t a, std::uint32_t b) {
      return mesh.positions[a].dot(direction) < mesh.positions[b].dot(direction);
    };
    outermost.try_emplace(*std::ranges::max_element(corners, less_far), direction.normalized());
  }
  auto hull = std::make_unique<btConvexHullShape>();
  for (const auto& [corner, direction] : outermost) {
    hull->addPoint(to_bullet(mesh.positions[corner] - centre - direction * margin_m), false);
  }
  hull->setMargin(margin_m);
  hull->recalcLocalAabb();
  return hull;
}

Collider make_triangles(const Mesh& mesh) {
  btIndexedMesh part;
  part.m_numTriangles = static_cast<int>(mesh.triangles.size());
  part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(mesh.triangles.data());
  part.m_triangleIndexStride = sizeof(Triangle);
  part.m_numVertices = static_cast<int>(mesh.positions.size());
  part.m_vertexBase = reinterpret_cast<const unsigned char*>(mesh.positions.data());
  part.m_vertexStride = sizeof(Vec3);
  Collider collider;
  collider.triangles = std::make_unique<btTriangleIndexVertexArray>();
  collider.triangles->addIndexedMesh(part);
  collider.shape = std::make_unique<btBvhTriangleMeshShape>(collider.triangles.get(), false);
  return collider;
}

}  // namespace

Collider make_collider(const Thing& thing) {
  const btVector3 half = to_bullet(thing.shape->bounds().sizes() / 2);
  Collider collider;
  collider.centre = thing.shape->bounds().center();
  switch (thing.solid) {
    case Solid::box:
      collider.shape = std::make_unique<btBoxShape>(half);
      collider.shape->setMargin(std::min(margin_m, half[half.minAxis()] / 2));
      break;
    case Solid::cylinder:
      collider.shape = std::make_unique<btCylinderShape>(half);
      collider.shape->setMargin(std::min(margin_m, half[half.minAxis()] / 2));
      break;
    case Solid::sphere:
      collider.shape = std::make_unique<btSphereShape>(half.y());
      break;
    case Solid::mesh:
      if (!thing.movable()) return make_triangles(thing.shape->mesh());
      collider.centre = centre_of_surface(*thing.shape);
      collider.shape = make_hull(thing.shape->mesh(), collider.centre);
      break;
  }
  return collider;
}

}  // namespace umwelt
