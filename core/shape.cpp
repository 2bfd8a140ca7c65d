#include "core/shape.hpp"

#include <limits>

namespace umwelt {
namespace {

constexpr std::uint32_t triangles_per_leaf = 4;
constexpr float never = std::numeric_limits<float>::infinity();

Vec3 closest_on_triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& point) {
  const Vec3 normal = (b - a).cross(c - a);
  const float area_squared = normal.squaredNorm();
  Vec3 closest = a;
  bool over_face = true;
  const auto try_edge = [&](const Vec3& from, const Vec3& to) {
    if (area_squared > 1e-24f && (to - from).cross(point - from).dot(normal) >= 0) return;
    over_face = false;
    const Vec3 on_edge = closest_on_segment(from, to, point);
    if ((on_edge - point).squaredNorm() < (closest - point).squaredNorm()) closest = on_edge;
  };
  try_edge(a, b);
  try_edge(b, c);
  try_edge(c, a);
  return over_face ? Vec3(point - normal * ((point - a).dot(normal) / area_squared)) : closest;
}

/// Möller and Trumbore's test, a hair generous so that no ray slips between two triangles.
float distance_to_triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& origin,
                           const Vec3& direction) {
  constexpr float slack = 1e-5f;
  const Vec3 across = direction.cross(c - a);
  const float determinant = (b - a).dot(across);
  if (std::abs(determinant) < 1e-14f) return never;
  const Vec3 lift = (origin - a).cross(b - a);
  const float u = (origin - a).dot(across) / determinant;
  const float v = direction.dot(lift) / determinant;
  const float distance = (c - a).dot(lift) / determinant;
  return u < -slack || v < -slack || u + v > 1 + slack || distance < 0 ? never : distance;
}

}  // namespace

Shape::Shape(Mesh mesh) : mesh_(std::move(mesh)) {
  nodes_.reserve(mesh_.triangles.size() + 1);
  nodes_.push_back({Box(), 0, static_cast<std::uint32_t>(mesh_.triangles.size())});
  split(0);
}

void Shape::split(std::uint32_t node) {
  const std::uint32_t first = nodes_[node].first;
  const std::uint32_t count = nodes_[node].count;
  const auto begin = mesh_.triangles.begin() + first;
  const std::vector<Vec3>& at = mesh_.positions;
  Box corner_sums;
  std::for_each(begin, begin + count, [&](const Triangle& t) {
    nodes_[node].bounds.extend(at[t[0]]).extend(at[t[1]]).extend(at[t[2]]);
    corner_sums.extend(Vec3(at[t[0]] + at[t[1]] + at[t[2]]));
  });
  if (count <= triangles_per_leaf) return;

  int axis = 0;
  corner_sums.sizes().maxCoeff(&axis);
  const auto place = [&](const Triangle& t) {
    return at[t[0]][axis] + at[t[1]][axis] + at[t[2]][axis];
  };
  const std::uint32_t half = count / 2;
  std::nth_element(begin, begin + half, begin + count,
                   [&](const Triangle& a, const Triangle& b) { return place(a) < place(b); });
  const auto child = static_cast<std::uint32_t>(nodes_.size());
  nodes_[node].first = child;
  nodes_[node].count = 0;
  nodes_.push_back({Box(), first, half});
  nodes_.push_back({Box(), first + half, count - half});
  split(child);
  split(child + 1);
}

template <class Bound, class Visit>
void Shape::search(const float& limit, Bound bound, Visit visit) const {
  if (mesh_.triangles.empty()) return;
  struct Pending {
    std::uint32_t node;
    float bound;
  };
  std::array<Pending, 40> stack;  // Median splits keep the tree under 32 deep.
  std::size_t size = 0;
  stack[size++] = {0, bound(nodes_[0].bounds)};
  while (size > 0) {
    const Pending next = stack[--size];
    if (next.bound > limit) continue;
    const Node& node = nodes_[next.node];
    for (std::uint32_t i = node.first; i < node.first + node.count; ++i) {
      const auto& [a, b, c] = mesh_.triangles[i];
      visit(mesh_.positions[a], mesh_.positions[b], mesh_.positions[c]);
    }
    if (node.count > 0) continue;
    Pending near{node.first, bound(nodes_[node.first].bounds)};
    Pending far{node.first + 1, bound(nodes_[node.first + 1].bounds)};
    if (far.bound < near.bound) std::swap(near, far);
    stack[size++] = far;
    stack[size++] = near;
  }
}

std::optional<SurfacePoint> Shape::nearest(const Vec3& point, float within_m) const {
  float least_squared = within_m * within_m;
  std::optional<SurfacePoint> found;
  search(
      least_squared, [&](const Box& box) { return box.squaredExteriorDistance(point); },
      [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        const Vec3 closest = closest_on_triangle(a, b, c, point);
        const float squared = (point - closest).squaredNorm();
        if (squared >= least_squared) return;
        least_squared = squared;
        found = {closest, squared > 1e-14f ? Vec3(point - closest) : (b - a).cross(c - a), 0};
      });
  if (found) {
    found->normal.normalize();
    found->distance_m = std::sqrt(least_squared);
  }
  return found;
}

std::optional<SurfacePoint> Shape::cast(const Vec3& origin, const Vec3& unit_direction,
                                        float within_m) const {
  const Vec3 inverse =
      unit_direction.unaryExpr([](float d) { return 1 / (std::abs(d) < 1e-12f ? 1e-12f : d); });
  const auto entry = [&](const Box& box) {
    const Vec3 low = (box.min() - origin - Vec3::Constant(1e-5f)).cwiseProduct(inverse);
    const Vec3 high = (box.max() - origin + Vec3::Constant(1e-5f)).cwiseProduct(inverse);
    const float enter = std::max(low.cwiseMin(high).maxCoeff(), 0.0f);
    return enter <= low.cwiseMax(high).minCoeff() ? enter : never;
  };
  float least = std::min(within_m, std::numeric_limits<float>::max());
  std::optional<SurfacePoint> found;
  search(least, entry, [&](const Vec3& a, const Vec3& b, const Vec3& c) {
    const float distance = distance_to_triangle(a, b, c, origin, unit_direction);
    if (distance >= least) return;
    least = distance;
    const Vec3 normal = (b - a).cross(c - a).normalized();
    found = {origin + unit_direction * distance,
             normal.dot(unit_direction) > 0 ? Vec3(-normal) : normal, distance};
  });
  return found;
}

}  // namespace umwelt
