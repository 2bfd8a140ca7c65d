#include "world/collider.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>

#include <map>
#include <set>
#include <span>
#include <utility>

#include "world/convex_pieces.hpp"
#include "world/mounting.hpp"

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

std::unique_ptr<btCollisionShape> make_hull(std::span<const Vec3> points, const Vec3& centre) {
  std::map<const Vec3*, Vec3> outermost;
  for (const Vec3& direction : hull_directions()) {
    const auto less_far = [&](const Vec3& a, const Vec3& b) {
      return a.dot(direction) < b.dot(direction);
    };
    outermost.try_emplace(&*std::ranges::max_element(points, less_far), direction.normalized());
  }
  auto hull = std::make_unique<btConvexHullShape>();
  for (const auto& [corner, direction] : outermost) {
    hull->addPoint(to_bullet(*corner - centre - direction * margin_m), false);
  }
  hull->setMargin(margin_m);
  hull->recalcLocalAabb();
  return hull;
}

std::vector<Vec3> corners_of(const Mesh& mesh) {
  std::set<std::uint32_t> used;
  for (const Triangle& triangle : mesh.triangles) used.insert(triangle.begin(), triangle.end());
  std::vector<Vec3> corners;
  corners.reserve(used.size());
  for (const std::uint32_t index : used) corners.push_back(mesh.positions[index]);
  return corners;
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
      if (!is_dynamic(thing)) return make_triangles(thing.shape->mesh());
      collider.centre = centre_of_surface(*thing.shape);
      collider.shape = make_hull(corners_of(thing.shape->mesh()), collider.centre);
      collider.hollow = thing.shape.get();
      break;
  }
  return collider;
}

const btCollisionShape* in_pieces(Collider& collider) {
  if (const Shape* shape = std::exchange(collider.hollow, nullptr)) {
    const std::vector<std::vector<Vec3>> pieces = convex_pieces(shape->mesh());
    if (pieces.size() > 1) {
      collider.compound = std::make_unique<btCompoundShape>();
      for (const std::vector<Vec3>& piece : pieces) {
        collider.pieces.push_back(make_hull(piece, collider.centre));
        collider.compound->addChildShape(btTransform::getIdentity(), collider.pieces.back().get());
      }
    }
  }
  return collider.compound ? collider.compound.get() : collider.shape.get();
}

void collide(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
             const btDispatcherInfo& info) {
  const auto* a = static_cast<const btCollisionObject*>(pair.m_pProxy0->m_clientObject);
  const auto* b = static_cast<const btCollisionObject*>(pair.m_pProxy1->m_clientObject);
  if (a->isStaticOrKinematicObject() || b->isStaticOrKinematicObject()) {
    btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    return;
  }
  if (!dispatcher.needsCollision(a, b)) return;
  const auto shape_of = [](const btCollisionObject* body) {
    return in_pieces(*static_cast<Collider*>(body->getUserPointer()));
  };
  const btCollisionObjectWrapper first(nullptr, shape_of(a), a, a->getWorldTransform(), -1, -1);
  const btCollisionObjectWrapper second(nullptr, shape_of(b), b, b->getWorldTransform(), -1, -1);
  if (pair.m_algorithm == nullptr) {
    pair.m_algorithm =
        dispatcher.findAlgorithm(&first, &second, nullptr, BT_CONTACT_POINT_ALGORITHMS);
  }
  btManifoldResult contacts(&first, &second);
  pair.m_algorithm->processCollision(&first, &second, info, &contacts);
}

}  // namespace umwelt
