#include "render/occluders.hpp"

#include <epoxy/gl.h>

#include <algorithm>

namespace umwelt {
namespace {

/// Beyond this many radii from its box an occluder has faded out; see occlusion.glsl.
constexpr float reach_radii = 5;

Occluder capsule(EntityId owner, const Vec3& from, const Vec3& to, float radius_m) {
  return {owner,
          {mix(from, to, 0.5f), rotation_between(up(), to - from)},
          {0, (to - from).norm() / 2, 0},
          radius_m};
}

/// Of a surface's area.
struct Spread {
  Vec3 mean = Vec3::Zero();
  Eigen::Matrix3f covariance = Eigen::Matrix3f::Zero();
};

Spread spread_of(const Mesh& mesh) {
  const Vec3 centre = bounds_of(mesh).center();
  Spread sums;
  float total = 1e-12f;
  for (const Triangle& triangle : mesh.triangles) {
    Eigen::Matrix3f corners;
    for (int i = 0; i < 3; ++i) corners.col(i) = mesh.positions[triangle[i]] - centre;
    const Vec3 sum = corners.rowwise().sum();
    const float area =
        (corners.col(1) - corners.col(0)).cross(corners.col(2) - corners.col(0)).norm() / 2;
    sums.mean += area / 3 * sum;
    sums.covariance += area / 12 * (sum * sum.transpose() + corners * corners.transpose());
    total += area;
  }
  const Vec3 mean = sums.mean / total;
  return {centre + mean, sums.covariance / total - mean * mean.transpose()};
}

/// By Jacobi's rotations.
Quat principal_axes(const Eigen::Matrix3f& covariance) {
  Quat axes = Quat::Identity();
  for (int step = 0; step < 12; ++step) {
    const Vec3 u = axes * Vec3::Unit((step + 1) % 3);
    const Vec3 v = axes * Vec3::Unit((step + 2) % 3);
    const float angle =
        std::atan2(2 * u.dot(covariance * v), u.dot(covariance * u) - v.dot(covariance * v)) / 2;
    axes *= about(Vec3::Unit(step % 3), std::remainder(angle, pi / 2));
  }
  return axes;
}

/// As occlusion.glsl reads it: centre and radius, then each axis and its half size.
std::array<Vec4, 4> slot_of(const Occluder& occluder) {
  const auto& [centre, rotation] = occluder.world_from_box;
  const auto axis = [&](int i) {
    return with_w(rotation * Vec3::Unit(i), occluder.half_size_m[i]);
  };
  return {with_w(centre, occluder.radius_m), axis(0), axis(1), axis(2)};
}

}  // namespace

// The surface's spread gives the size, rather than its bounds, so that a handle adds little.
Occluder fit_occluder(const Mesh& mesh) {
  const Spread spread = spread_of(mesh);
  const Quat axes = principal_axes(spread.covariance);
  Occluder occluder{.world_from_box = {spread.mean, axes}};
  Vec3 half_size;
  for (int i = 0; i < 3; ++i) {
    const Vec3 axis = axes * Vec3::Unit(i);
    // A ball's radius is 1.73 deviations of its surface, and a cube's half side is 1.34.
    half_size[i] = 1.55f * std::sqrt(std::max(0.0f, axis.dot(spread.covariance * axis)));
  }
  occluder.radius_m = half_size.minCoeff();
  occluder.half_size_m = half_size - Vec3::Constant(occluder.radius_m);
  return occluder;
}

void add_occluders(const PersonState& person, std::vector<Occluder>& occluders) {
  const EntityId id = person.person->id;
  const float scale = person.person->skeleton.scale;
  const Pose& pose = person.pose;
  for (const Side side : sides) {
    const Transform& foot = pose[joint(side, Limb::foot)];
    occluders.push_back(capsule(id, foot * Vec3(scale * Vec3(0, -0.04f, 0.01f)),
                                foot * Vec3(scale * Vec3(0, -0.045f, -0.13f)), 0.05f * scale));
  }
  const Vec3 knees = mix(pose[joint(left, Limb::lower_leg)].position,
                         pose[joint(right, Limb::lower_leg)].position, 0.5f);
  occluders.push_back(capsule(id, knees, pose[Joint::upper_chest].position, 0.16f * scale));
}

bool OccluderSet::has_any_of(EntityId owner) const {
  return std::ranges::count(all(), owner, &Occluder::owner) > 0;
}

bool OccluderSet::take_in(const OccluderSet& others) {
  OccluderSet both = *this;
  for (const Occluder* other : others.all()) {
    if (std::ranges::count(all(), other) > 0) continue;
    if (both.is_full()) return false;
    both.add(*other);
  }
  *this = both;
  return true;
}

void OccluderSet::set_uniforms() const {
  constexpr GLint occluders_at = 5;
  std::array<std::array<Vec4, 4>, occluder_slots> slots;
  slots.fill(slot_of({}));
  std::ranges::transform(all(), slots.begin(), [](const Occluder* one) { return slot_of(*one); });
  glUniform4fv(occluders_at, 4 * occluder_slots, slots[0][0].data());
}

void OccluderRanking::rank(std::span<const Occluder> occluders, const Vec3& eye, EntityId viewer) {
  ranked_.clear();
  for (const Occluder& one : occluders) {
    if (one.owner == viewer) continue;
    const float range_m = (one.world_from_box.position - eye).norm() + 1e-6f;
    ranked_.push_back({&one,
                       transformed(one.world_from_box, Box(-one.half_size_m, one.half_size_m)),
                       (one.radius_m + one.half_size_m.norm()) / range_m});
  }
  std::ranges::sort(ranked_, std::greater(), &Ranked::apparent_size);
}

OccluderSet OccluderRanking::around(EntityId receiver, const Box& bounds) const {
  OccluderSet chosen;
  for (const auto& [occluder, box, size] : ranked_) {
    const float reach_m = reach_radii * occluder->radius_m;
    if (occluder->owner != receiver && bounds.squaredExteriorDistance(box) < reach_m * reach_m)
      chosen.add(*occluder);
    if (chosen.is_full()) break;
  }
  return chosen;
}

}  // namespace umwelt
