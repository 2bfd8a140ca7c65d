#include "body/figure/relief.hpp"

#include "body/figure/face.hpp"
#include "core/random.hpp"

namespace umwelt::figure {
namespace {

/// Smooth, from about -1 to 1, with a crest every unit or so.
float noise(const Vec3& point) {
  const Vec3 p = point * 2 * pi;
  return 0.5f * std::sin(p.dot(Vec3(0.8f, 0.3f, 0.5f)) + 1.3f * std::sin(0.6f * p.y() + 2)) +
         0.4f * std::sin(p.dot(Vec3(-0.4f, 0.7f, 0.6f)) + 1.1f * std::sin(0.7f * p.x())) +
         0.3f * std::sin(p.dot(Vec3(0.5f, -0.6f, 1.1f)) + 4);
}

Vec3 local_to(const Folds& folds, const Vec3& point) {
  return folds.frame.to_local({std::abs(point.x()), point.y(), point.z()});
}

float phase_of(const Folds& folds, const Vec3& point) {
  const Vec3 local = local_to(folds, point);
  const Vec3 outward = (local - folds.axis * folds.axis.dot(local)).normalized();
  // Counted both ways round from one side, so that the angle never jumps.
  const float cosine = std::clamp(outward.dot(folds.axis.unitOrthogonal()), -1.0f, 1.0f);
  const float place = folds.radiate ? degrees(std::acos(cosine)) : folds.axis.dot(local);
  return 2 * pi * (place / folds.every + folds.wander * noise(point / 260));
}

/// The folds that are strongest at a vertex fade to nothing where others take over.
void add_folds(Vertex& vertex, const std::vector<Folds>& all) {
  const Folds* strongest = nullptr;
  float first = 0;
  float second = 0;
  for (const Folds& folds : all) {
    const float off = local_to(folds, vertex.position).cwiseQuotient(folds.radii).norm();
    const float strength = bell(off * off) + 1e-3f / (1 + off);
    second = std::max(second, std::min(first, strength));
    if (strength > first) strongest = &folds;
    first = std::max(first, strength);
  }
  if (strongest == nullptr) return;
  const float patchy = smoothstep(-0.9f, 0.6f, noise(vertex.position / 110 + Vec3::Ones()));
  vertex.grain = grain_of(*strongest, vertex);
  vertex.grain.slope *= (first - second) * mix(1, patchy, saturate(2 * strongest->wander));
}

/// From 0 in the gaps to 1 on top of each of many scattered domes, a unit apart.
float tuft_height(const Vec3& point) {
  float nearest = 1;
  for (int neighbour = 0; neighbour < 27; ++neighbour) {
    const Eigen::Vector3i step(neighbour % 3 - 1, neighbour / 3 % 3 - 1, neighbour / 9 - 1);
    const Vec3 cell = Vec3(point.array().floor()) + step.cast<float>();
    Random random(Hash().add(cell).value());
    const Vec3 centre = cell + Vec3{random.uniform(), random.uniform(), random.uniform()};
    nearest = std::min(nearest, (centre - point).squaredNorm() / 0.7f);
  }
  return 1 - nearest;
}

void add_tufts(Vertex& vertex, const Part& part) {
  const Tufts& tufts = part.tufts;
  const float grown = smoothstep(-2, 2 * tufts.height, part.openings(vertex.position));
  const Vec3 rise = vertex.normal * (tufts.height * grown);
  const auto warp = [&](const Vec3& p) -> Vec3 { return p + rise * tuft_height(p / tufts.size); };
  vertex.colour *= mix(1, mix(0.55f, 1.35f, tuft_height(vertex.position / tufts.size)), grown);
  vertex.normal = warped_normal(vertex.position, vertex.normal, warp);
  vertex.position = warp(vertex.position);
}

}  // namespace

Grain grain_of(const Folds& folds, const Vertex& vertex) {
  const auto rise = [&](const Vec3& step) {
    return step *
           (phase_of(folds, vertex.position + step) - phase_of(folds, vertex.position - step));
  };
  const Vec3 tangent = vertex.normal.unitOrthogonal();
  const Vec3 across = (rise(tangent) + rise(vertex.normal.cross(tangent))).normalized();
  const Side side = vertex.position.x() < 0 ? right : left;
  return {across * folds.slope, phase_of(folds, vertex.position),
          folds.with ? driver_of(side, *folds.with) : -1};
}

void add_relief(Clay& clay, const Part& part) {
  for (Vertex& vertex : clay.vertices) {
    const bool is_ribbed = !vertex.grain.slope.isZero();
    if (!is_ribbed) add_folds(vertex, part.folds);
    if (part.tufts.height > 0) add_tufts(vertex, part);
  }
}

}  // namespace umwelt::figure
