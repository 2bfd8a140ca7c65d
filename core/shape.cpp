#include "core/shape.hpp"

#include <limits>

namespace umwelt {
namespace {

constexpr std::uint32_t triangles_per_leaf = 2;
/// From here down the splits are even, so that no tree is more than 16 deeper.
constexpr int uneven_depth = 16;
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

float half_area_of(const Box& box) {
  const Vec3 size = box.sizes();
  return size.dot(Vec3(size.y(), size.z(), size.x()));
}

/// Parts the faces in two along their longest axis, and says how many come first. If it may, it
/// cuts where a search will meet the fewest: the surface area heuristic, over a few bins.
template <class Face>
std::size_t split_faces(std::span<Face> faces, bool evenly) {
  constexpr int bin_count = 12;
  Box middles;
  for (const Face& face : faces) middles.extend(face.bounds.center());
  int axis = 0;
  const float bins_per_m = bin_count / middles.sizes().maxCoeff(&axis);
  const auto place = [&](const Face& face) { return face.bounds.center()[axis]; };
  const auto bin_of = [&](const Face& face) {
    const float bin = (place(face) - middles.min()[axis]) * bins_per_m;
    return bin < bin_count - 1 ? static_cast<int>(std::max(bin, 0.0f)) : bin_count - 1;
  };
  if (!evenly && faces.size() > bin_count) {
    std::array<Box, bin_count> boxes;
    std::array<std::size_t, bin_count> counts{};
    for (const Face& face : faces) {
      const int bin = bin_of(face);
      boxes[bin].extend(face.bounds);
      ++counts[bin];
    }
    std::array<Box, bin_count> from_here_on = boxes;
    for (int bin = bin_count - 2; bin > 0; --bin) from_here_on[bin].extend(from_here_on[bin + 1]);
    std::pair best(never, 0);
    Box before;
    for (std::size_t cut = 1, count = 0; cut < bin_count; ++cut) {
      before.extend(boxes[cut - 1]);
      count += counts[cut - 1];
      if (count == 0 || count == faces.size()) continue;
      const float cost = half_area_of(before) * static_cast<float>(count) +
                         half_area_of(from_here_on[cut]) * static_cast<float>(faces.size() - count);
      if (cost < best.first) best = {cost, cut};
    }
    const auto comes_first = [&](const Face& face) { return bin_of(face) < best.second; };
    if (best.second > 0) return faces.size() - std::ranges::partition(faces, comes_first).size();
  }
  std::ranges::nth_element(faces, faces.begin() + std::ssize(faces) / 2, {}, place);
  return faces.size() / 2;
}

}  // namespace

struct Shape::Face {
  Triangle corners;
  Box bounds;
};

Shape::Shape(Mesh mesh) : mesh_(std::move(mesh)) {
  const std::vector<Vec3>& at = mesh_.positions;
  std::vector<Face> faces;
  faces.reserve(mesh_.triangles.size());
  for (const Triangle& t : mesh_.triangles) {
    faces.push_back({t, Box(at[t[0]]).extend(at[t[1]]).extend(at[t[2]])});
    bounds_.extend(faces.back().bounds);
  }
  root_ = add_tree(faces, 0, 0);
  nodes_.shrink_to_fit();
  std::ranges::transform(faces, mesh_.triangles.begin(), &Face::corners);
}

Shape::Child Shape::add_tree(std::span<Face> faces, std::size_t first, int depth) {
  if (faces.size() <= triangles_per_leaf)
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(faces.size())};
  const std::size_t index = nodes_.size();
  nodes_.emplace_back();
  Node node;
  node.low.fill(Eigen::Array4f::Zero());
  node.high = node.low;
  const auto halves = [&](std::span<Face> some) {
    const std::size_t cut =
        some.size() < 2 ? some.size() : split_faces(some, depth >= uneven_depth);
    return std::array{some.first(cut), some.subspan(cut)};
  };
  for (const std::span<Face> half : halves(faces)) {
    for (const std::span<Face> quarter : halves(half)) {
      if (quarter.empty()) continue;
      Box box;
      for (const Face& face : quarter) box.extend(face.bounds);
      for (int axis = 0; axis < 3; ++axis) {
        node.low[axis][node.count] = box.min()[axis];
        node.high[axis][node.count] = box.max()[axis];
      }
      node.children[node.count++] = add_tree(quarter, first, depth + 1);
      first += quarter.size();
    }
  }
  nodes_[index] = node;
  return {static_cast<std::uint32_t>(index), 0};
}

template <class Bounds, class Visit>
void Shape::search(const float& limit, Bounds bounds, Visit visit) const {
  if (mesh_.triangles.empty()) return;
  struct Pending {
    std::uint32_t first, count;
    float bound;
  };
  std::array<Pending, 3 * (uneven_depth + 16) + 1> stack;
  std::size_t size = 0;
  stack[size++] = {root_.first, root_.count, 0};
  while (size > 0) {
    const auto [first, count, bound] = stack[--size];
    if (bound > limit) continue;
    for (std::uint32_t i = first; i < first + count; ++i) {
      const auto& [a, b, c] = mesh_.triangles[i];
      visit(mesh_.positions[a], mesh_.positions[b], mesh_.positions[c]);
    }
    if (count > 0) continue;
    const Node& node = nodes_[first];
    const Eigen::Array4f found = bounds(node);
    const std::size_t bottom = size;
    for (int lane = 0; lane < node.count; ++lane) {
      if (!(found[lane] <= limit)) continue;
      std::size_t at = size++;
      for (; at > bottom && stack[at - 1].bound < found[lane]; --at) stack[at] = stack[at - 1];
      stack[at] = {node.children[lane].first, node.children[lane].count, found[lane]};
    }
  }
}

[[gnu::flatten]] std::optional<SurfacePoint> Shape::nearest(const Vec3& point,
                                                            float within_m) const {
  float least_squared = within_m * within_m;
  std::optional<SurfacePoint> found;
  if (bounds_.squaredExteriorDistance(point) > least_squared) return found;
  const auto squared_distances = [&](const Node& node) -> Eigen::Array4f {
    const auto along = [&](int axis) -> Eigen::Array4f {
      return (node.low[axis] - point[axis]).max(point[axis] - node.high[axis]).max(0).square();
    };
    return along(0) + along(1) + along(2);
  };
  search(least_squared, squared_distances, [&](const Vec3& a, const Vec3& b, const Vec3& c) {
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

[[gnu::flatten]] std::optional<SurfacePoint> Shape::cast(const Vec3& origin,
                                                         const Vec3& unit_direction,
                                                         float within_m) const {
  const Vec3 inverse =
      unit_direction.unaryExpr([](float d) { return 1 / (std::abs(d) < 1e-12f ? 1e-12f : d); });
  const auto entry = [&](const Node& node) -> Eigen::Array4f {
    Eigen::Array4f enter = Eigen::Array4f::Zero();
    Eigen::Array4f leave = Eigen::Array4f::Constant(never);
    for (int axis = 0; axis < 3; ++axis) {
      const Eigen::Array4f low = (node.low[axis] - origin[axis] - 1e-5f) * inverse[axis];
      const Eigen::Array4f high = (node.high[axis] - origin[axis] + 1e-5f) * inverse[axis];
      enter = enter.max(low.min(high));
      leave = leave.min(low.max(high));
    }
    return (enter <= leave).select(enter, never);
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
