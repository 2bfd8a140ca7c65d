#include "sim/scene/walls.hpp"

#include <map>
#include <numeric>
#include <set>

#include "assets/rooms/outline.hpp"
#include "world/mounting.hpp"

namespace umwelt {
namespace {

using crowd::Edge;
using crowd::Segment;

constexpr float shin_m = 0.15f;
constexpr float eye_m = 1.55f;
constexpr float head_m = 1.75f;
/// A piece of a model that is no longer than this has no hollow that anyone could walk in.
constexpr float small_m = 1.2f;
/// A loose thing that is larger than this will mostly stay where it is.
constexpr float furniture_m = 0.45f;
/// An edge is left out if longer ones come this near to all of it.
constexpr float grain_m = 0.04f;

/// The part of a triangle between two heights.
std::vector<Vec3> cut(std::vector<Vec3> polygon, float low_y, float high_y) {
  for (const auto& [y, sign] : {std::pair(low_y, 1.0f), std::pair(high_y, -1.0f)}) {
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Vec3& a = polygon[i];
      const Vec3& b = polygon[(i + 1) % polygon.size()];
      const float a_in = (a.y() - y) * sign;
      const float b_in = (b.y() - y) * sign;
      if (a_in >= 0) kept.push_back(a);
      if ((a_in >= 0) != (b_in >= 0)) kept.push_back(mix(a, b, a_in / (a_in - b_in)));
    }
    polygon = std::move(kept);
  }
  return polygon;
}

/// The corners of the convex hull, by Andrew's monotone chain. It has no tolerance: rounding
/// shuffles the points of a side that runs along Z, and a true corner would pass for one in line.
std::vector<Vec2> convex_corners(std::vector<Vec2> points) {
  std::ranges::sort(points, {}, [](const Vec2& p) { return std::pair(p.x(), p.y()); });
  std::vector<Vec2> corners;
  for (int side = 0; side < 2; ++side, std::ranges::reverse(points)) {
    const std::size_t first = corners.size();
    for (const Vec2& point : points) {
      while (corners.size() >= first + 2) {
        const Vec2& before = corners[corners.size() - 2];
        if (crowd::cross(corners.back() - before, point - before) > 0) break;
        corners.pop_back();
      }
      corners.push_back(point);
    }
    corners.pop_back();  // The other side starts there.
  }
  return corners;
}

/// The edges of the convex hull of at least one point. Corners that hardly turn are cut.
std::vector<Segment> hull_of(std::vector<Vec2> points) {
  constexpr float flat_m = 0.002f;
  std::vector<Vec2> corners = convex_corners(std::move(points));
  const auto at = [&](std::size_t i) { return corners[i % corners.size()]; };
  for (std::size_t i = corners.size(); i-- > 0 && corners.size() > 2;) {
    const Segment shortcut{at(i + corners.size() - 1), at(i + 1)};
    if ((shortcut.nearest(at(i)) - at(i)).norm() < flat_m)
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
  }
  std::vector<Segment> edges;
  edges.reserve(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) edges.push_back({at(i), at(i + 1)});
  return edges;
}

/// For each triangle, a number that it shares with all that it is joined to.
std::vector<std::uint32_t> pieces_of(const Mesh& mesh) {
  std::vector<std::uint32_t> parent(mesh.triangles.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::uint32_t i) {
    while (parent[i] != i) i = parent[i] = parent[parent[i]];
    return i;
  };
  std::map<std::array<float, 3>, std::uint32_t> first_at;
  for (std::uint32_t i = 0; i < parent.size(); ++i) {
    for (const std::uint32_t corner : mesh.triangles[i]) {
      const Vec3& p = mesh.positions[corner];
      const std::uint32_t joined =
          root(first_at.try_emplace({p.x(), p.y(), p.z()}, i).first->second);
      parent[root(i)] = joined;
    }
  }
  for (std::uint32_t i = 0; i < parent.size(); ++i) parent[i] = root(i);
  return parent;
}

struct Piece {
  Box bounds;
  std::vector<Vec2> corners;
  std::vector<Edge> walls;  ///< Of each triangle alone.
};

void add_outline(const ThingState& state, float floor_y, std::vector<Edge>& walls) {
  const Mesh& mesh = state.thing->shape->mesh();
  const auto wall_of = [&](const Segment& edge, const Box& bounds) {
    const bool is_tall = bounds.min().y() < floor_y + eye_m && bounds.max().y() > floor_y + eye_m;
    return Edge{edge, is_tall && state.thing->stuff != Stuff::glass, is_tall};
  };
  const std::vector<std::uint32_t> piece_of = pieces_of(mesh);
  std::map<std::uint32_t, Piece> pieces;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    std::vector<Vec3> triangle;
    for (const std::uint32_t corner : mesh.triangles[i])
      triangle.push_back(state.pose * mesh.positions[corner]);
    Box bounds;
    std::vector<Vec2> corners;
    for (const Vec3& corner : cut(triangle, floor_y + shin_m, floor_y + head_m)) {
      bounds.extend(corner);
      corners.push_back(on_plan(corner));
    }
    if (corners.empty()) continue;
    Piece& piece = pieces[piece_of[i]];
    piece.bounds.extend(bounds);
    piece.corners.insert(piece.corners.end(), corners.begin(), corners.end());
    for (const Segment& edge : hull_of(corners)) piece.walls.push_back(wall_of(edge, bounds));
  }
  for (const auto& [number, piece] : pieces) {
    if (state.thing->solid != Solid::mesh || horizontal(piece.bounds.sizes()).norm() < small_m) {
      for (const Segment& edge : hull_of(piece.corners))
        walls.push_back(wall_of(edge, piece.bounds));
    } else {
      walls.insert(walls.end(), piece.walls.begin(), piece.walls.end());
    }
  }
}

/// A model's many small edges mostly lie over each other.
void thin_out(std::vector<Edge>& walls) {
  std::ranges::stable_sort(walls, std::greater(), [](const Edge& wall) {
    return std::tuple(wall.opaque, wall.sealed, (wall.to - wall.from).squaredNorm());
  });
  std::set<std::pair<long, long>> covered;
  std::erase_if(walls, [&](const Edge& wall) {
    const int steps = static_cast<int>((wall.to - wall.from).norm() / grain_m) + 1;
    bool is_new = false;
    for (int i = 0; i <= steps; ++i) {
      const Vec2 at =
          (wall.from + (wall.to - wall.from) * static_cast<float>(i) / static_cast<float>(steps)) /
          grain_m;
      is_new |= covered.emplace(std::lround(at.x()), std::lround(at.y())).second;
    }
    return !is_new;
  });
}

}  // namespace

std::vector<Edge> edges_of(std::span<const ThingState> things, float floor_y) {
  std::vector<Edge> walls;
  for (const ThingState& state : things) {
    const Thing& thing = *state.thing;
    const bool is_furniture =
        is_dynamic(thing) && thing.shape->bounds().sizes().maxCoeff() > furniture_m;
    if (thing.movable() && !is_furniture) continue;
    std::vector<Edge> own;
    add_outline(state, floor_y, own);
    if (thing.solid == Solid::mesh) thin_out(own);
    walls.insert(walls.end(), own.begin(), own.end());
  }
  return walls;
}

}  // namespace umwelt
