#pragma once
#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <numbers>

// Metres and radians; right-handed, +Y up, -Z forward.
namespace umwelt {

using Vec2 = Eigen::Vector2f;
using Vec3 = Eigen::Vector3f;
using Quat = Eigen::Quaternionf;
using Box = Eigen::AlignedBox3f;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float radians(float angle_deg) { return angle_deg * (pi / 180); }
constexpr float degrees(float angle_rad) { return angle_rad * (180 / pi); }

constexpr float saturate(float x) { return std::clamp(x, 0.0f, 1.0f); }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
inline Vec3 mix(const Vec3& a, const Vec3& b, float t) { return a + (b - a) * t; }

/// 0 at `from`, 1 at `to`, and flat at both.
constexpr float smoothstep(float from, float to, float x) {
  const float t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

inline Vec3 up() { return {0, 1, 0}; }
inline Vec3 forward() { return {0, 0, -1}; }
inline Vec3 horizontal(const Vec3& v) { return {v.x(), 0, v.z()}; }
inline Vec3 clamp_length(const Vec3& v, float most) {
  const float length = v.norm();
  return length > most ? Vec3(v * (most / length)) : v;
}

Quat about(const Vec3& unit_axis, float angle_rad);
inline Quat about_x(float angle_rad) { return about({1, 0, 0}, angle_rad); }
inline Quat about_y(float angle_rad) { return about({0, 1, 0}, angle_rad); }
inline Quat about_z(float angle_rad) { return about({0, 0, 1}, angle_rad); }

/// Yaw 0 faces -Z, and grows turning left. Pitch grows looking up.
inline Vec3 heading(float yaw_rad) { return {-std::sin(yaw_rad), 0, -std::cos(yaw_rad)}; }
inline float yaw_of(const Vec3& v) { return std::atan2(-v.x(), -v.z()); }
inline float pitch_of(const Vec3& v) { return std::atan2(v.y(), horizontal(v).norm()); }
inline float wrap_angle(float angle_rad) { return std::remainder(angle_rad, 2 * pi); }

/// The rotation that points -Z along `direction`, with +Y as near `upward` as it can be.
Quat look_along(const Vec3& direction, const Vec3& upward = up());
/// The smallest rotation that turns the direction `from` into `to`.
Quat rotation_between(const Vec3& from, const Vec3& to);
Quat slerp(const Quat& a, const Quat& b, float t);
/// Axis times angle, the short way round, and back.
Vec3 rotation_vector(const Quat& rotation);
Quat from_rotation_vector(const Vec3& vector);

/// A rigid frame. Named `a_from_b`, it takes b's coordinates to a's.
struct Transform {
  Vec3 position = Vec3::Zero();
  Quat rotation = Quat::Identity();

  Vec3 operator*(const Vec3& point) const { return position + rotation * point; }
  Transform operator*(const Transform& inner) const {
    return {*this * inner.position, rotation * inner.rotation};
  }
  [[nodiscard]] Transform inverse() const {
    return {rotation.conjugate() * -position, rotation.conjugate()};
  }
};

Transform mix(const Transform& a, const Transform& b, float t);
/// The axis-aligned bounds of `box` once moved.
Box transformed(const Transform& transform, const Box& box);
/// Most things do, and are then quick to ask about.
inline bool stands_square(const Transform& transform) {
  return transform.rotation.w() == 1 && transform.rotation.vec().isZero(0);
}
/// Whether those bounds meet `region`.
inline bool meets(const Box& region, const Transform& transform, const Box& box) {
  if (!stands_square(transform)) return region.intersects(transformed(transform, box));
  bool apart = false;
  for (int axis = 0; axis < 3; ++axis) {
    apart |= box.min()[axis] + transform.position[axis] > region.max()[axis];
    apart |= box.max()[axis] + transform.position[axis] < region.min()[axis];
  }
  return !apart;
}
/// Of a number that an int can hold. It is far quicker than std::floor on baseline x86-64.
inline int floor_of(float x) {
  const int truncated = static_cast<int>(x);
  return truncated - static_cast<int>(x < static_cast<float>(truncated));
}
inline Box grown(const Box& box, float margin_m) {
  return {Vec3(box.min() - Vec3::Constant(margin_m)), Vec3(box.max() + Vec3::Constant(margin_m))};
}
/// The share of the way from `a` to `b` at which the segment is nearest `point`.
inline float share_along(const Vec3& a, const Vec3& b, const Vec3& point) {
  return saturate((b - a).dot(point - a) / std::max((b - a).squaredNorm(), 1e-20f));
}
inline Vec3 closest_on_segment(const Vec3& a, const Vec3& b, const Vec3& point) {
  return mix(a, b, share_along(a, b, point));
}

}  // namespace umwelt
