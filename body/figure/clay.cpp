#include "body/figure/clay.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace umwelt::figure {
namespace {

constexpr Index no_vertex = std::numeric_limits<Index>::max();
using Edge = std::pair<Index, Index>;

/// Between two vertices on either side of the contour.
Vertex on_contour(const Vertex& a, const Vertex& b,
                  const std::function<float(const Vec3&)>& level) {
  const bool a_is_inside = level(a.position) < 0;
  float low = 0;
  float high = 1;
  for (int halving = 0; halving < 14; ++halving) {
    const float middle = (low + high) / 2;
    ((level(mix(a.position, b.position, middle)) < 0) == a_is_inside ? low : high) = middle;
  }
  Vertex between = a;
  between.position = mix(a.position, b.position, low);
  between.normal = mix(a.normal, b.normal, low).normalized();
  between.colour = mix(a.colour, b.colour, low);
  between.openness = mix(a.openness, b.openness, low);
  between.grain.slope = mix(a.grain.slope, b.grain.slope, low);
  between.grain.phase = mix(a.grain.phase, b.grain.phase, low);
  return between;
}

/// `splits[i]` is the new vertex, if any, on the edge that leaves corner i. There are two at most.
void add_pieces(Clay& clay, const Triangle& corners, const Triangle& splits) {
  for (int i = 0; i < 3; ++i) {
    if (splits[i] == no_vertex || splits[(i + 2) % 3] != no_vertex) continue;
    const auto [a, b, c] = Triangle{corners[i], corners[(i + 1) % 3], corners[(i + 2) % 3]};
    const Index ab = splits[i];
    const Index bc = splits[(i + 1) % 3];
    if (bc == no_vertex) {
      clay.add_quad(ab, b, c, a);
    } else {
      clay.triangles.push_back({ab, b, bc});
      clay.add_quad(a, ab, bc, c);
    }
    return;
  }
  clay.triangles.push_back(corners);
}

/// Edges with a triangle on one side only, in that triangle's direction.
std::vector<Edge> open_edges(const Clay& clay) {
  std::vector<Edge> edges;
  for (const auto& [a, b, c] : clay.triangles) edges.insert(edges.end(), {{a, b}, {b, c}, {c, a}});
  std::ranges::sort(edges);
  std::vector<Edge> open;
  for (const auto& [from, to] : edges) {
    if (!std::ranges::binary_search(edges, Edge(to, from))) open.emplace_back(from, to);
  }
  return open;
}

}  // namespace

Index Clay::add(const Vertex& vertex) {
  vertices.push_back(vertex);
  return static_cast<Index>(vertices.size() - 1);
}

void Clay::add_quad(Index a, Index b, Index c, Index d) {
  triangles.push_back({a, b, c});
  triangles.push_back({a, c, d});
}

void Clay::append(const Clay& other) {
  const auto base = static_cast<Index>(vertices.size());
  vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  for (const auto& [a, b, c] : other.triangles) triangles.push_back({a + base, b + base, c + base});
}

Vec3 Clay::centre_of(const Triangle& triangle) const {
  return (at(triangle[0]) + at(triangle[1]) + at(triangle[2])) / 3;
}

void drop_unused_vertices(Clay& clay) {
  const std::vector<Vertex> old = std::exchange(clay.vertices, {});
  std::vector<Index> renumbered(old.size(), no_vertex);
  for (Triangle& triangle : clay.triangles) {
    for (Index& corner : triangle) {
      if (renumbered[corner] == no_vertex) renumbered[corner] = clay.add(old[corner]);
      corner = renumbered[corner];
    }
  }
}

void drop_triangles(Clay& clay, const VertexTest& test) {
  std::vector<bool> passes(clay.vertices.size());
  for (Index i = 0; i < passes.size(); ++i) passes[i] = test(clay.vertices[i]);
  std::erase_if(clay.triangles,
                [&](const Triangle& t) { return passes[t[0]] && passes[t[1]] && passes[t[2]]; });
}

void mirror(Clay& clay) {
  std::vector<Index> twins(clay.vertices.size());
  for (Index i = 0; i < twins.size(); ++i) {
    Vertex twin = clay.vertices[i];
    twin.position = mirrored(twin.position);
    twin.normal = mirrored(twin.normal);
    twin.grain.slope = mirrored(twin.grain.slope);
    twins[i] = twin.on_seam() ? i : clay.add(twin);
  }
  for (const auto& [a, b, c] : std::vector(clay.triangles)) {
    clay.triangles.push_back({twins[a], twins[c], twins[b]});
  }
}

void cut(Clay& clay, const std::function<float(const Vec3&)>& level,
         const std::function<bool(const Vec3&)>& where) {
  std::vector<bool> inside(clay.vertices.size());
  for (Index i = 0; i < inside.size(); ++i) inside[i] = level(clay.at(i)) < 0;
  std::map<Edge, Index> made;
  const auto split = [&](Index a, Index b) {
    if (inside[a] == inside[b] || (where && !where(mix(clay.at(a), clay.at(b), 0.5f)))) {
      return no_vertex;
    }
    const auto [entry, is_new] = made.try_emplace(std::minmax(a, b));
    if (is_new) entry->second = clay.add(on_contour(clay.vertices[a], clay.vertices[b], level));
    return entry->second;
  };
  for (const Triangle& t : std::exchange(clay.triangles, {})) {
    add_pieces(clay, t, {split(t[0], t[1]), split(t[1], t[2]), split(t[2], t[0])});
  }
}

void extrude(Clay& clay, const VertexTest& test, int rings,
             const std::function<void(Vertex&, int)>& place) {
  std::map<std::pair<Index, int>, Index> made;
  const auto on_ring = [&](Index root, int ring) {
    const auto [entry, is_new] = made.try_emplace({root, ring}, root);
    if (is_new && ring > 0) {
      Vertex grown = clay.vertices[root];
      place(grown, ring);
      entry->second = clay.add(grown);
    }
    return entry->second;
  };
  for (const auto& [a, b] : open_edges(clay)) {
    if (clay.vertices[a].on_seam() && clay.vertices[b].on_seam()) continue;
    if (!test(clay.vertices[a]) || !test(clay.vertices[b])) continue;
    for (int ring = 0; ring < rings; ++ring) {
      const Index outer_a = on_ring(a, ring + 1);
      const Index outer_b = on_ring(b, ring + 1);
      clay.add_quad(on_ring(b, ring), on_ring(a, ring), outer_a, outer_b);
    }
  }
}

}  // namespace umwelt::figure
