#pragma once
#include <btBulletCollisionCommon.h>

#include <memory>

#include "world/thing.hpp"

namespace umwelt {

inline btVector3 to_bullet(const Vec3& v) { return {v.x(), v.y(), v.z()}; }
inline Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
inline btTransform to_bullet(const Transform& t) {
  const Quat& q = t.rotation;
  return btTransform({q.x(), q.y(), q.z(), q.w()}, to_bullet(t.position));
}
inline Transform from_bullet(const btTransform& t) {
  const btQuaternion q = t.getRotation();
  return {from_bullet(t.getOrigin()), Quat(q.w(), q.x(), q.y(), q.z()).normalized()};
}

/// A thing's shape as Bullet has it. It refers to the thing's triangles.
struct Collider {
  std::unique_ptr<btTriangleIndexVertexArray> triangles;
  std::unique_ptr<btCollisionShape> shape;
  Vec3 centre = Vec3::Zero();  ///< The shape's origin and centre of mass, in the model's frame.

  const Shape* hollow = nullptr;  ///< The true shape, where `shape` is only its hull.
  /// That in convex pieces. They are cut when first needed.
  std::vector<std::unique_ptr<btCollisionShape>> pieces;
  std::unique_ptr<btCompoundShape> compound;
};

/// Primitives are exact. A fixed model collides as its triangles, a movable one as its hull.
Collider make_collider(const Thing& thing);

/// What meets other movable things. Cutting it takes tens of milliseconds, the first time.
const btCollisionShape* in_pieces(Collider& collider);

/// Bullet's callback for a pair of bodies, whose user pointers are their colliders. Movable things
/// meet each other in convex pieces, so that a cup goes over a ball. Against a fixture the hull
/// serves: thin pieces would slip through its triangles one by one.
void collide(btBroadphasePair& pair, btCollisionDispatcher& dispatcher,
             const btDispatcherInfo& info);

}  // namespace umwelt
