#include "actors/mind/hands/build.hpp"

#include "body/hand/grip_style.hpp"

namespace umwelt {
namespace {

constexpr int skin_rays = 96;
/// Faces that are less squarely opposed than this would slip from between the fingers.
constexpr float squarely = 0.85f;

}  // namespace

bool is_round(const Shape& shape) {
  constexpr std::size_t samples = 24;
  const Mesh& mesh = shape.mesh();
  const float radius_m = shape.bounds().sizes().mean() / 2;
  for (std::size_t i = 0; i < samples; ++i) {
    const Vec3& corner = mesh.positions[mesh.triangles[i * mesh.triangles.size() / samples][0]];
    if (std::abs((corner - shape.bounds().center()).norm() / radius_m - 1) > 0.08f) return false;
  }
  return true;
}

ThingBuild::Size size_of(const Shape& shape) {
  const Vec3 size = shape.bounds().sizes();
  const float length_m = size.maxCoeff();
  const float breadth_m = size.sum() - size.minCoeff() - length_m;
  // Longer than a hand and broader than it spans, or else too thick to get the fingers round.
  if ((length_m > 0.2f && breadth_m > 0.12f) || size.minCoeff() > 0.125f)
    return ThingBuild::Size::bulky;
  return breadth_m < widest_pinch_m && length_m < 0.16f ? ThingBuild::Size::tiny
                                                        : ThingBuild::Size::handy;
}

ThingBuild::ThingBuild(const Shape& shape)
    : shape_(&shape),
      size_(size_of(shape)),
      round_(umwelt::is_round(shape)),
      middle_(shape.bounds().center()) {
  Random random(0);
  Vec3 sum = middle_ * 16;
  for (int ray = 0; ray < skin_rays; ++ray) {
    if (const auto point = any_point(random)) sum += skin_.emplace_back(point->position);
  }
  if (!round_) middle_ = sum / static_cast<float>(skin_.size() + 16);
}

std::optional<SurfacePoint> ThingBuild::any_point(Random& random) const {
  const Box& bounds = shape_->bounds();
  const Vec3 share{random.uniform(), random.uniform(), random.uniform()};
  const Vec3 through = bounds.min() + bounds.sizes().cwiseProduct(share);
  const Vec3 direction = random.normal_vector().normalized();
  const float across_m = bounds.diagonal().norm();
  return shape_->cast(through - direction * across_m, direction, 2 * across_m);
}

std::optional<Chord> ThingBuild::any_chord(Random& random) const {
  const auto start = any_point(random);
  if (!start) return std::nullopt;
  const Vec3 inward = -start->normal;
  const float across_m = shape_->bounds().diagonal().norm();
  const auto outermost = shape_->cast(start->position + inward * across_m, -inward, across_m);
  const auto first = shape_->cast(start->position + inward * 5e-4f, inward, across_m);
  if (!outermost || !first) return std::nullopt;
  const bool through_a_wall =
      (first->position - outermost->position).norm() > 0.005f && random.uniform() < 0.3f;
  const SurfacePoint& end = through_a_wall ? *first : *outermost;
  if (std::abs(end.normal.dot(inward)) < squarely) return std::nullopt;
  return Chord{start->position, end.position, through_a_wall};
}

std::optional<std::array<SurfacePoint, 2>> ThingBuild::sides_along(const Vec3& through,
                                                                   const Vec3& direction) const {
  const float across_m = shape_->bounds().diagonal().norm();
  const auto behind = shape_->cast(through - direction * across_m, direction, 2 * across_m);
  const auto ahead = shape_->cast(through + direction * across_m, -direction, 2 * across_m);
  if (!behind || !ahead) return std::nullopt;
  return std::array{*behind, *ahead};
}

}  // namespace umwelt
