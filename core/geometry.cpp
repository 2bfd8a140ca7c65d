#include "core/geometry.hpp"

namespace umwelt {

Quat about(const Vec3& unit_axis, float angle_rad) {
  const Vec3 v = unit_axis * std::sin(angle_rad / 2);
  return {std::cos(angle_rad / 2), v.x(), v.y(), v.z()};
}

Quat look_along(const Vec3& direction, const Vec3& upward) {
  if (direction.squaredNorm() < 1e-20f) return Quat::Identity();
  const Vec3 z = -direction.normalized();
  Vec3 x = upward.cross(z);
  x = x.squaredNorm() > 1e-12f ? x.normalized() : z.unitOrthogonal();
  Eigen::Matrix3f axes;
  axes << x, z.cross(x), z;
  return Quat(axes).normalized();
}

Quat rotation_between(const Vec3& from, const Vec3& to) {
  const Vec3 a = from.normalized();
  const Vec3 b = to.normalized();
  const float w = 1 + a.dot(b);
  if (w < 1e-6f) return about(a.unitOrthogonal(), pi);
  const Vec3 axis = a.cross(b);
  return Quat(w, axis.x(), axis.y(), axis.z()).normalized();
}

Quat slerp(const Quat& a, const Quat& b, float t) { return a.slerp(t, b).normalized(); }

Vec3 rotation_vector(const Quat& rotation) {
  const float sine = rotation.vec().norm();
  const float sign = rotation.w() < 0 ? -1.0f : 1.0f;
  if (sine < 1e-7f) return rotation.vec() * (2 * sign);
  return rotation.vec() * (2 * sign * std::atan2(sine, std::abs(rotation.w())) / sine);
}

Quat from_rotation_vector(const Vec3& vector) {
  const float angle = vector.norm();
  return angle < 1e-9f ? Quat::Identity() : about(vector / angle, angle);
}

Transform mix(const Transform& a, const Transform& b, float t) {
  return {mix(a.position, b.position, t), slerp(a.rotation, b.rotation, t)};
}

[[gnu::flatten]] Box transformed(const Transform& transform, const Box& box) {
  if (box.isEmpty()) return box;
  const Vec3 centre = transform * Vec3(box.center());
  const Vec3 half = transform.rotation.toRotationMatrix().cwiseAbs() * (box.sizes() / 2);
  return {Vec3(centre - half), Vec3(centre + half)};
}

}  // namespace umwelt
