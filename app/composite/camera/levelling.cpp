#include "app/composite/camera/levelling.hpp"

#include <Eigen/Eigenvalues>

#include "core/random.hpp"

namespace umwelt {
namespace {

using Plane = Eigen::Hyperplane<float, 3>;

constexpr std::size_t most_points = 5000;
constexpr int fewest_on_floor = 20;
/// Of the camera's height: the units are unknown.
constexpr float floor_thickness = 0.015f;

/// People tilt a camera down, and hardly up or sideways.
bool could_be_floor(const Plane& plane, std::span<const Transform> cameras) {
  Vec3 upward = Vec3::Zero();  // As a camera has it, on average.
  for (const Transform& camera : cameras) upward += camera.rotation.conjugate() * plane.normal();
  upward.normalize();
  return std::abs(upward.x()) < 0.3f && upward.y() > 0.35f && upward.z() > -0.2f;
}

Plane fitted(std::span<const Vec3> points, const Plane& rough, float within) {
  std::vector<Vec3> near;
  std::ranges::copy_if(points, std::back_inserter(near),
                       [&](const Vec3& point) { return rough.absDistance(point) < within; });
  Vec3 mean = Vec3::Zero();
  for (const Vec3& point : near) mean += point / static_cast<float>(near.size());
  Eigen::Matrix3f scatter = Eigen::Matrix3f::Zero();
  for (const Vec3& point : near) scatter += (point - mean) * (point - mean).transpose();
  const Vec3 normal =
      Eigen::SelfAdjointEigenSolver<Eigen::Matrix3f>().computeDirect(scatter).eigenvectors().col(0);
  return {normal.dot(rough.normal()) > 0 ? normal : Vec3(-normal), mean};
}

std::optional<Plane> find_floor(std::span<const Vec3> points, std::span<const Transform> cameras) {
  const Vec3& eye = cameras.front().position;
  Random random(0);
  const auto any = [&] { return points[random.next() % points.size()]; };
  std::optional<Plane> best;
  int best_merit = fewest_on_floor;
  for (int trial = 0; trial < 3000; ++trial) {
    const std::array corners{any(), any(), any()};
    Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
    if (normal.dot(eye - corners[0]) < 0) normal = -normal;
    const Plane plane(normal, corners[0]);
    if (!could_be_floor(plane, cameras)) continue;
    const float within = floor_thickness * plane.absDistance(eye);
    int merit = 0;
    for (const Vec3& point : points) {
      const float height = plane.signedDistance(point);
      // What is seen below a plane says that it is a table.
      merit += std::abs(height) < within ? 1 : 0;
      merit -= height < -5 * within ? 2 : 0;
    }
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = plane;
  }
  if (best) best = fitted(points, *best, floor_thickness * best->absDistance(eye));
  return best;
}

/// The point of the floor nearest to `wanted` on which there is room to stand.
Vec3 clear_spot(const Vec3& wanted, const Plane& floor, std::span<const Vec3> points,
                float eye_height) {
  std::vector<Vec3> spots{wanted};
  std::vector<Vec3> taken;
  for (const Vec3& point : points) {
    const float height = floor.signedDistance(point) / eye_height;
    if (std::abs(height) < floor_thickness) spots.push_back(floor.projection(point));
    if (height > 0.1f && height < 1.2f) taken.push_back(floor.projection(point));
  }
  std::ranges::stable_sort(spots, {}, [&](const Vec3& spot) { return (spot - wanted).norm(); });
  const auto clear = std::ranges::find_if(spots, [&](const Vec3& spot) {
    return std::ranges::none_of(
        taken, [&](const Vec3& foot) { return (foot - spot).norm() < 0.35f * eye_height; });
  });
  return clear != spots.end() ? *clear : wanted;
}

}  // namespace

std::optional<Transform> level(std::span<const Vec3> points, std::span<const Transform> cameras) {
  if (points.empty() || cameras.empty()) return std::nullopt;
  std::vector<Vec3> some;
  for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / most_points)
    some.push_back(points[i]);
  const std::optional<Plane> floor = find_floor(some, cameras);
  if (!floor) return std::nullopt;

  const Transform& first = cameras.front();
  const Vec3 upward = floor->normal();
  const Vec3 ahead = upward.cross(first.rotation * Vec3::UnitX()).normalized();
  // A camera that is held level sees the floor from about twice its height away.
  const float dip_rad = std::max(
      std::asin(std::clamp(-upward.dot(first.rotation * forward()), -1.0f, 1.0f)), radians(22));
  const float eye_height = floor->absDistance(first.position);
  const Vec3 looked_at =
      floor->projection(first.position) + ahead * (eye_height / std::tan(dip_rad));
  return Transform{clear_spot(looked_at, *floor, some, eye_height), look_along(ahead, upward)}
      .inverse();
}

}  // namespace umwelt
