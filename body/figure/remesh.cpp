#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

#include "body/figure/meshing.hpp"

namespace umwelt::figure {
namespace {

bool has(const Triangle& triangle, Index vertex) {
  return triangle[0] == vertex || triangle[1] == vertex || triangle[2] == vertex;
}
bool is_collapsed(const Triangle& t) { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0]; }

Vec3 normal_of(const Vec3& a, const Vec3& b, const Vec3& c) {
  return (b - a).cross(c - a).normalized();
}
Vec3 normal_of(const Clay& clay, const Triangle& t) {
  return normal_of(clay.at(t[0]), clay.at(t[1]), clay.at(t[2]));
}

/// The triangles round each vertex. It is not kept up to date: a pass changes each vertex once.
class Fans {
 public:
  explicit Fans(Clay& clay)
      : starts_(clay.vertices.size() + 1), members_(3 * clay.triangles.size()) {
    for (const Triangle& triangle : clay.triangles) {
      for (const Index corner : triangle) ++starts_[corner];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (Triangle& triangle : clay.triangles) {
      for (const Index corner : triangle) members_[--starts_[corner]] = &triangle;
    }
  }

  std::span<Triangle* const> operator[](Index vertex) const {
    return std::span(members_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
  }

 private:
  std::vector<Index> starts_;
  std::vector<Triangle*> members_;
};

/// Edges that are short and flat enough to lose, cheapest first. At a cost of 1, one just fits.
std::vector<std::tuple<float, Index, Index>> spare_edges(const Clay& clay, const Meshing& meshing,
                                                         float most_cost) {
  constexpr float growth_per_mm = 0.35f;
  std::vector<float> longest(clay.vertices.size(), meshing.edge);
  for (const Detail& detail : meshing.details) {
    for (Index i = 0; i < longest.size(); ++i) {
      const float away = std::max(0.0f, detail.region(clay.at(i)));
      longest[i] = std::min(longest[i], detail.edge + growth_per_mm * away);
    }
  }
  std::vector<std::tuple<float, Index, Index>> edges;
  for (const Triangle& triangle : clay.triangles) {
    for (int corner = 0; corner < 3; ++corner) {
      const Index a = triangle[corner];
      const Index b = triangle[(corner + 1) % 3];
      const Vertex& from = clay.vertices[a];
      const Vertex& to = clay.vertices[b];
      if (a > b && !(from.on_seam() && to.on_seam())) continue;  // It comes up twice.
      const float length = (from.position - to.position).norm();
      const float bend = (from.normal - to.normal).norm();
      const float cost = std::max(length / std::min(longest[a], longest[b]),
                                  std::sqrt(length * bend / meshing.tolerance));
      if (cost < most_cost) edges.emplace_back(cost, a, b);
    }
  }
  std::ranges::sort(edges);
  return edges;
}

/// Whether joining the ends would pinch the surface: they may share no neighbours but the tips of
/// their shared triangles, and two points of the seam may join only along it.
bool would_pinch(const Clay& clay, const Fans& fans, Index a, Index b) {
  const auto wings = std::ranges::count_if(fans[a], [&](const Triangle* t) { return has(*t, b); });
  if (wings != (clay.vertices[a].on_seam() && clay.vertices[b].on_seam() ? 1 : 2)) return true;
  for (const Triangle* triangle : fans[a]) {
    for (const Index corner : *triangle) {
      if (corner == a || corner == b || is_collapsed(*triangle)) continue;
      bool is_shared = false;
      bool is_tip = false;
      for (const Triangle* other : fans[b]) {
        if (!has(*other, corner)) continue;
        is_shared = true;
        is_tip = is_tip || has(*other, a);
      }
      if (is_shared && !is_tip) return true;
    }
  }
  return false;
}

/// Whether moving `end` to `joined` would turn over one of its triangles that does not hold
/// `other`.
bool would_fold(const Clay& clay, const Fans& fans, Index end, Index other, const Vertex& joined) {
  return std::ranges::any_of(fans[end], [&](const Triangle* t) {
    if (has(*t, other) || is_collapsed(*t)) return false;
    const auto moved = [&](int i) { return (*t)[i] == end ? joined.position : clay.at((*t)[i]); };
    const float facing = normal_of(moved(0), moved(1), moved(2)).dot(joined.normal);
    return facing <= 0.3f && facing <= normal_of(clay, *t).dot(joined.normal);
  });
}

void collapse_edges(Clay& clay, const Meshing& meshing, float most_cost) {
  const Fans fans(clay);
  std::vector<bool> changed(clay.vertices.size());
  for (const auto& [cost, a, b] : spare_edges(clay, meshing, most_cost)) {
    if (changed[a] || changed[b]) continue;
    const Vertex& from = clay.vertices[a];
    const Vertex& to = clay.vertices[b];
    Vertex joined = to.on_seam() ? to : from;
    if (from.on_seam() == to.on_seam()) {
      joined.position = mix(from.position, to.position, 0.5f);
      joined.normal = (from.normal + to.normal).normalized();
    }
    if (would_pinch(clay, fans, a, b) || would_fold(clay, fans, a, b, joined) ||
        would_fold(clay, fans, b, a, joined)) {
      continue;
    }
    for (Triangle* triangle : fans[b]) std::ranges::replace(*triangle, b, a);
    clay.vertices[a] = joined;
    changed[a] = changed[b] = true;
  }
  std::erase_if(clay.triangles, is_collapsed);
  drop_unused_vertices(clay);
}

/// Delaunay's test for the edge ab between the tips c and d, if the flip would make no crease.
bool should_flip(const Clay& clay, Index a, Index b, Index c, Index d) {
  const auto cosine_at = [&](Index tip) {
    return (clay.at(a) - clay.at(tip)).normalized().dot((clay.at(b) - clay.at(tip)).normalized());
  };
  return cosine_at(c) + cosine_at(d) < -0.02f &&
         normal_of(clay, {a, d, c}).dot(normal_of(clay, {b, c, d})) > 0.6f;
}

void flip_edges(Clay& clay) {
  const Fans fans(clay);
  std::vector<bool> changed(clay.vertices.size());
  for (Triangle& triangle : clay.triangles) {
    for (int corner = 0; corner < 3; ++corner) {
      const Index a = triangle[corner];
      const Index b = triangle[(corner + 1) % 3];
      const Index c = triangle[(corner + 2) % 3];
      if (changed[a] || changed[b] || changed[c]) continue;
      const std::span<Triangle* const> fan = fans[a];
      const auto across = std::ranges::find_if(
          fan, [&](const Triangle* t) { return t != &triangle && has(*t, b); });
      if (across == fan.end()) continue;
      Triangle& other = **across;
      const Index d = other[0] + other[1] + other[2] - a - b;
      if (changed[d] || !should_flip(clay, a, b, c, d) ||
          std::ranges::any_of(fans[c], [&](const Triangle* t) { return has(*t, d); })) {
        continue;
      }
      triangle = {a, d, c};
      other = {b, c, d};
      changed[a] = changed[b] = changed[c] = changed[d] = true;
    }
  }
}

/// Slides each vertex along the surface toward the middle of its triangles.
void relax(Clay& clay) {
  std::vector<Eigen::Vector4f> sums(clay.vertices.size(), Eigen::Vector4f::Zero());
  for (const Triangle& triangle : clay.triangles) {
    const Vec3 centre = clay.centre_of(triangle);
    for (const Index corner : triangle)
      sums[corner] += Eigen::Vector4f(centre.x(), centre.y(), centre.z(), 1);
  }
  for (Index i = 0; i < sums.size(); ++i) {
    Vertex& vertex = clay.vertices[i];
    Vec3 step = 0.8f * (sums[i].head<3>() / sums[i].w() - vertex.position);
    if (vertex.on_seam()) step.x() = vertex.normal.x() = 0;
    vertex.position += step - vertex.normal * step.dot(vertex.normal);
  }
}

void project(Clay& clay, const DistanceField& field, float farthest) {
  for (Vertex& vertex : clay.vertices) {
    Vec3 gradient = field.gradient(vertex.position);
    if (vertex.on_seam()) gradient.x() = 0;
    vertex.normal = gradient.normalized();
    const float height = field(vertex.position) / std::max(gradient.norm(), 0.3f);
    vertex.position -= vertex.normal * std::clamp(height, -farthest, farthest);
  }
}

}  // namespace

void remesh(Clay& clay, const DistanceField& field, const Meshing& meshing) {
  constexpr int passes = 18;
  for (int pass = 0; pass < passes; ++pass) {
    // Coarsening by degrees keeps the triangles even.
    collapse_edges(clay, meshing, std::min(1.0f, 0.4f + 0.06f * static_cast<float>(pass)));
    if (pass % 4 == 3 || pass >= passes - 3) {
      flip_edges(clay);
      relax(clay);
      project(clay, field, meshing.cell);
    }
  }
  project(clay, field, meshing.cell);
}

}  // namespace umwelt::figure
