#include "body/clip/limbs.hpp"

namespace umwelt {

Vec3 hinge_of(Joint limb) {
  if (is_leg(limb)) return -Vec3::UnitX();
  return up() * sign(limb == joint(left, Limb::upper_arm) ? left : right);
}

float angle_between(const Vec3& a, const Vec3& b) {
  return std::atan2(a.cross(b).norm(), a.dot(b));
}

float bend_rad(const Pose& pose, Joint limb) {
  const Vec3& middle = pose[middle_of(limb)].position;
  return angle_between(middle - pose[limb].position, pose[end_of(limb)].position - middle);
}

float span_m(const Skeleton& skeleton, Joint limb, float bend_rad) {
  const float a = skeleton.length_to(middle_of(limb));
  const float b = skeleton.length_to(end_of(limb));
  return std::sqrt(std::max(a * a + b * b + 2 * a * b * std::cos(bend_rad), 0.0f));
}

void reach_keeping_bend(const Skeleton& skeleton, Pose& pose, Joint limb, const Transform& end) {
  constexpr float tightest_rad = radians(172);
  const Joint middle = middle_of(limb);
  const Vec3 upper = pose[limb].rotation * skeleton.local[middle].position;
  const Vec3 lower = pose[middle].rotation * skeleton.local[end_of(limb)].position;
  const Vec3 reach = end.position - pose[limb].position;

  const float cosine = (reach.squaredNorm() - upper.squaredNorm() - lower.squaredNorm()) /
                       (2 * upper.norm() * lower.norm());
  const float wanted_rad = std::min(std::acos(std::clamp(cosine, -1.0f, 1.0f)), tightest_rad);
  // A straight limb's bones make no plane, so its own hinge decides.
  const Vec3 hinge =
      (upper.normalized().cross(lower.normalized()) + pose[limb].rotation * hinge_of(limb) * 0.01f)
          .normalized();
  const Quat bend = about(hinge, wanted_rad - angle_between(upper, lower));
  const Quat swing = rotation_between(upper + bend * lower, reach);
  pose[limb].rotation = (swing * pose[limb].rotation).normalized();
  attach(skeleton, pose, middle, (swing * bend * pose[middle].rotation).normalized());
  attach(skeleton, pose, end_of(limb), end.rotation);
}

void stretch_keeping_bend(const Skeleton& skeleton, Pose& pose, Joint limb, const Transform& end) {
  reach_keeping_bend(skeleton, pose, limb, end);
  pose[middle_of(limb)].position += end.position - pose[end_of(limb)].position;
  pose[end_of(limb)] = end;
}

}  // namespace umwelt
