#include "assets/surfaces.hpp"

#include <utility>

namespace umwelt {
namespace {

/// A vertex of more faces than this (the hub of a fan) is left sharp: smoothing is quadratic.
constexpr std::size_t most_smoothed_faces = 256;

/// As long as twice the triangle's area.
Vec3 area_normal(const Mesh& mesh, const Triangle& triangle) {
  const Vec3& a = mesh.positions[triangle[0]];
  return (mesh.positions[triangle[1]] - a).cross(mesh.positions[triangle[2]] - a);
}

/// The mean normal of those of `faces` that bend little from `face`.
Vec3 corner_normal(std::span<const Vec3> normals, std::span<const std::uint32_t> faces,
                   std::uint32_t face, float least_cosine) {
  const Vec3 own = normals[face].normalized();
  Vec3 sum = Vec3::Zero();
  if (faces.size() <= most_smoothed_faces) {
    for (const std::uint32_t other : faces) {
      if (normals[other].dot(own) >= least_cosine * normals[other].norm()) sum += normals[other];
    }
  }
  if (sum.squaredNorm() > 0) return sum.normalized();
  return own.squaredNorm() > 0 ? own : up();
}

}  // namespace

Mesh skin_over_rings(std::vector<Vec3> points, std::uint32_t sides) {
  Mesh mesh{std::move(points), {}};
  const auto is_point = [&](std::uint32_t ring) {
    return mesh.positions[ring] == mesh.positions[ring + 1];
  };
  const auto vertex = [&](std::uint32_t ring, std::uint32_t side) {
    return is_point(ring) ? ring : ring + side % sides;
  };
  for (std::uint32_t low = 0, high = sides; high < mesh.positions.size();
       low += sides, high += sides) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const std::uint32_t a = vertex(low, side);
      const std::uint32_t b = vertex(low, side + 1);
      const std::uint32_t c = vertex(high, side + 1);
      const std::uint32_t d = vertex(high, side);
      if (a != b) mesh.triangles.push_back({a, b, c});
      if (c != d) mesh.triangles.push_back({a, c, d});
    }
  }
  return mesh;
}

Mesh lathe(std::span<const Vec2> profile, std::uint32_t sides) {
  std::vector<Vec3> points;
  for (const Vec2& point : profile) {
    for (std::uint32_t side = 0; side < sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      points.emplace_back(point.x() * std::sin(angle), point.y(), point.x() * std::cos(angle));
    }
  }
  return skin_over_rings(std::move(points), sides);
}

void make_normals(ModelPart& part, float crease_rad) {
  const Mesh& mesh = part.mesh;
  std::vector<Vec3> face_normals;
  std::vector<std::vector<std::uint32_t>> faces_at(mesh.positions.size());
  for (std::uint32_t face = 0; face < mesh.triangles.size(); ++face) {
    face_normals.push_back(area_normal(mesh, mesh.triangles[face]));
    for (const std::uint32_t vertex : mesh.triangles[face]) faces_at[vertex].push_back(face);
  }

  ModelPart split{.node = part.node, .material = part.material};
  split.mesh.triangles.resize(mesh.triangles.size());
  const float least_cosine = std::cos(crease_rad);
  for (std::uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
    const std::size_t first_copy = split.normals.size();
    for (const std::uint32_t face : faces_at[vertex]) {
      const Vec3 normal = corner_normal(face_normals, faces_at[vertex], face, least_cosine);
      const std::size_t end = split.normals.size();
      std::size_t copy = std::max(first_copy, end - std::min(end, most_smoothed_faces));
      while (copy < end && !split.normals[copy].isApprox(normal, 1e-4f)) ++copy;
      if (copy == end) {
        split.mesh.positions.push_back(mesh.positions[vertex]);
        split.normals.push_back(normal);
        if (!part.uvs.empty()) split.uvs.push_back(part.uvs[vertex]);
        if (!part.colours.empty()) split.colours.push_back(part.colours[vertex]);
      }
      for (std::size_t corner = 0; corner < 3; ++corner) {
        if (mesh.triangles[face][corner] != vertex) continue;
        split.mesh.triangles[face][corner] = static_cast<std::uint32_t>(copy);
      }
    }
  }
  part = std::move(split);
}

}  // namespace umwelt
