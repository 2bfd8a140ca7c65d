#include "body/figure/distance_field.hpp"

namespace umwelt::figure {
namespace {

float distance_to(const Ellipsoid& ellipsoid, const Vec3& point) {
  const Vec3 on_unit_ball = point.cwiseQuotient(ellipsoid.radii);
  const float level = on_unit_ball.norm();
  const float steepness = on_unit_ball.cwiseQuotient(ellipsoid.radii).norm();
  return steepness < 1e-9f ? -ellipsoid.radii.minCoeff() : level * (level - 1) / steepness;
}

float distance_to(const Cone& cone, const Vec3& point) {
  const float sine = std::clamp((cone.start_radius - cone.end_radius) / cone.length, -0.99f, 0.99f);
  const float off_axis = point.tail<2>().norm();
  const float t =
      saturate((point.x() - off_axis * sine / std::sqrt(1 - sine * sine)) / cone.length);
  return Vec2(point.x() - t * cone.length, off_axis).norm() -
         mix(cone.start_radius, cone.end_radius, t);
}

float distance_to(const RoundBox& box, const Vec3& point) {
  const Vec3 beyond = point.cwiseAbs() - box.half_size + Vec3::Constant(box.rounding);
  return beyond.cwiseMax(0).norm() + std::min(beyond.maxCoeff(), 0.0f) - box.rounding;
}

float extent_of(const Ellipsoid& ellipsoid) { return ellipsoid.radii.norm(); }
float extent_of(const Cone& cone) {
  return cone.length + std::max(cone.start_radius, cone.end_radius);
}
float extent_of(const RoundBox& box) { return box.half_size.norm(); }

/// Cubic, so that curvature is continuous and a blend leaves no bands in the shading.
float smooth_min(float a, float b, float width) {
  const float overlap = std::max(width - std::abs(a - b), 0.0f) / (width + 1e-6f);
  return std::min(a, b) - overlap * overlap * overlap * width / 6;
}

}  // namespace

float Stroke::distance(const Vec3& point) const {
  // A form off the middle meets its mirror image there, and should do so without a crease.
  const float seam = placement.origin.x() > 0.1f ? std::min(blend / 4, 14.0f) : 0;
  const Vec3 local = placement.to_local({Vec2(point.x(), seam).norm(), point.y(), point.z()});
  return placement.scale * std::visit([&](const auto& f) { return distance_to(f, local); }, form);
}

void DistanceField::apply(const Stroke& stroke) {
  strokes_.push_back(stroke);
  const float extent = std::visit([](const auto& form) { return extent_of(form); }, stroke.form);
  reaches_.push_back(extent * stroke.placement.scale + stroke.blend);
}

float DistanceField::operator()(Vec3 point) const {
  point.x() = std::abs(point.x());
  float distance = 1e4f;
  for (std::size_t i = 0; i < strokes_.size(); ++i) {
    const Stroke& stroke = strokes_[i];
    const auto is_within = [&](float reach) {
      return reach > 0 && (point - stroke.placement.origin).squaredNorm() < reach * reach;
    };
    switch (stroke.action) {
      case Stroke::add:
        if (!is_within(reaches_[i] + distance)) break;
        distance = smooth_min(distance, stroke.distance(point), stroke.blend);
        break;
      case Stroke::carve:
        if (!is_within(reaches_[i] - distance)) break;
        distance = -smooth_min(-distance, stroke.distance(point), stroke.blend);
        break;
      case Stroke::keep:
        distance = -smooth_min(-distance, -stroke.distance(point), stroke.blend);
        break;
      case Stroke::grow:
        distance -= stroke.blend;
        break;
    }
  }
  return distance;
}

Vec3 DistanceField::gradient(const Vec3& point) const {
  constexpr float step = 0.15f;
  Vec3 sum = Vec3::Zero();
  for (const Vec3& corner : {Vec3(1, -1, -1), Vec3(-1, -1, 1), Vec3(-1, 1, -1), Vec3(1, 1, 1)}) {
    sum += corner * (*this)(point + corner * step);
  }
  return sum / (4 * step);
}

Vec3 DistanceField::hit(Vec3 from, const Vec3& direction) const {
  // Far from an ellipsoid the distance is overstated.
  constexpr float longest_step = 40;
  for (int step = 0; step < 48; ++step) {
    const float distance = (*this)(from);
    from += direction * std::min(distance, longest_step);
    if (std::abs(distance) < 0.003f) break;
  }
  return from;
}

}  // namespace umwelt::figure
