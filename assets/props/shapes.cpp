#include "assets/props/shapes.hpp"

#include <map>
#include <utility>

#include "assets/surfaces.hpp"

namespace umwelt {
namespace {

ModelPart shaded(Mesh mesh, float crease_rad) {
  ModelPart part{.mesh = std::move(mesh)};
  make_normals(part, crease_rad);
  return part;
}

/// Where the grid lines of a sharp box lie along one axis, so that rounding spaces them evenly.
std::vector<float> grid_lines(float half, float radius, int flat_steps) {
  const int curve_steps = radius <= 0 ? 0 : radius < 0.012f ? 1 : radius < 0.05f ? 2 : 3;
  const float flat = half - radius;
  std::vector<float> lines;
  const auto curve = [&](int step) {
    return flat +
           radius * std::tan(pi / 4 * static_cast<float>(step) / static_cast<float>(curve_steps));
  };
  for (int step = curve_steps; step > 0; --step) lines.push_back(-curve(step));
  for (int step = 0; step <= flat_steps; ++step) {
    lines.push_back(mix(-flat, flat, static_cast<float>(step) / static_cast<float>(flat_steps)));
  }
  for (int step = 1; step <= curve_steps; ++step) lines.push_back(curve(step));
  return lines;
}

/// A grid over each face of a box, pulled in to lie `radius` from a smaller box.
ModelPart gridded_box(const Vec3& size, float radius, const Eigen::Vector3i& flat_steps) {
  radius = std::min(radius, size.minCoeff() * 0.49f);
  const Vec3 core = size / 2 - Vec3::Constant(radius);
  std::array<std::vector<float>, 3> lines;
  for (int axis = 0; axis < 3; ++axis)
    lines[axis] = grid_lines(size[axis] / 2, radius, flat_steps[axis]);

  ModelPart part;
  std::map<std::array<std::size_t, 3>, std::uint32_t> vertices;
  const auto vertex = [&](const std::array<std::size_t, 3>& at) {
    const auto [found, is_new] =
        vertices.try_emplace(at, static_cast<std::uint32_t>(vertices.size()));
    if (is_new) {
      const Vec3 sharp(lines[0][at[0]], lines[1][at[1]], lines[2][at[2]]);
      const Vec3 inner = sharp.cwiseMax(-core).cwiseMin(core);
      part.normals.push_back((sharp - inner).normalized());
      part.mesh.positions.emplace_back(inner + part.normals.back() * radius);
    }
    return found->second;
  };
  for (int face = 0; face < 6; ++face) {
    const int axis = face / 2;
    const bool positive = face % 2 == 1;
    const int u = (axis + (positive ? 1 : 2)) % 3;
    const int v = 3 - axis - u;
    const auto corner = [&](std::size_t i, std::size_t j) {
      std::array<std::size_t, 3> at{};
      at[axis] = positive ? lines[axis].size() - 1 : 0;
      at[u] = i;
      at[v] = j;
      return vertex(at);
    };
    for (std::size_t i = 0; i + 1 < lines[u].size(); ++i) {
      for (std::size_t j = 0; j + 1 < lines[v].size(); ++j) {
        part.mesh.triangles.push_back({corner(i, j), corner(i + 1, j), corner(i + 1, j + 1)});
        part.mesh.triangles.push_back({corner(i, j), corner(i + 1, j + 1), corner(i, j + 1)});
      }
    }
  }
  return part;
}

}  // namespace

ModelPart rounded_box(const Vec3& size, float radius) {
  ModelPart part = gridded_box(size, radius, {1, 1, 1});
  if (radius <= 0) make_normals(part, radians(30));
  return part;
}

ModelPart cushion(const Vec3& size, float radius, float puff) {
  int thin = 0;
  size.minCoeff(&thin);
  Eigen::Vector3i flat_steps(4, 4, 4);
  flat_steps[thin] = 1;
  Mesh mesh = gridded_box(size, radius, flat_steps).mesh;
  for (Vec3& position : mesh.positions) {
    const int u = (thin + 1) % 3;
    const int v = (thin + 2) % 3;
    const float inner_u = saturate(1 - std::pow(2 * position[u] / size[u], 2.0f));
    const float inner_v = saturate(1 - std::pow(2 * position[v] / size[v], 2.0f));
    position[thin] *= mix(1 - puff, 1, std::pow(inner_u * inner_v, 0.6f));
    // Stuffing draws the middle of each side in.
    position[u] *= 1 - 0.08f * puff * inner_v;
    position[v] *= 1 - 0.08f * puff * inner_u;
  }
  return shaded(std::move(mesh), radians(89));
}

std::vector<Knot> round_corners(std::span<const Knot> knots, float reach, bool closed) {
  const std::size_t count = knots.size();
  std::vector<Knot> curve;
  const auto add = [&](const Knot& knot) {
    if (curve.empty() || (curve.back() - knot).norm() > 1e-5f) curve.push_back(knot);
  };
  for (std::size_t i = 0; i < count; ++i) {
    const Knot& corner = knots[i];
    if (reach <= 0 || (!closed && (i == 0 || i + 1 == count))) {
      add(corner);
      continue;
    }
    const Knot back = knots[(i + count - 1) % count] - corner;
    const Knot on = knots[(i + 1) % count] - corner;
    const Knot from = back * std::min(0.5f, reach / back.norm());
    const Knot to = on * std::min(0.5f, reach / on.norm());
    const float bend_rad =
        std::acos(std::clamp(-back.normalized().dot(on.normalized()), -1.0f, 1.0f));
    const int steps = 1 + static_cast<int>(bend_rad / radians(reach < 0.02f ? 32 : 14));
    for (int step = 0; step <= steps; ++step) {  // A quadratic Bézier curve.
      const float t = static_cast<float>(step) / static_cast<float>(steps);
      add(corner + from * ((1 - t) * (1 - t)) + to * (t * t));
    }
  }
  return curve;
}

ModelPart turned(std::span<const Knot> profile, std::uint32_t sides) {
  std::vector<Vec2> points;
  for (const Knot& knot : profile) points.emplace_back(knot.head<2>());
  return shaded(lathe(points, sides), radians(50));
}

ModelPart tube(std::span<const Knot> path, std::uint32_t sides, float flatten) {
  std::vector<Vec3> points(sides, path.front().head<3>());
  Vec3 across = Vec3::UnitX();
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Vec3 centre = path[i].head<3>();
    const Vec3 before = centre - path[i == 0 ? 0 : i - 1].head<3>();
    const Vec3 after = path[std::min(i + 1, path.size() - 1)].head<3>() - centre;
    const Vec3 sum = before.normalized() + after.normalized();
    const Vec3 along = sum.norm() > 1e-4f ? sum.normalized() : up();
    across -= along * across.dot(along);  // Carried along, so that the tube does not twist.
    across = across.norm() > 1e-3f ? across.normalized() : along.unitOrthogonal();
    for (std::uint32_t side = 0; side < sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      points.emplace_back(
          centre + (across * std::cos(angle) + along.cross(across) * (flatten * std::sin(angle))) *
                       path[i].w());
    }
  }
  points.insert(points.end(), sides, path.back().head<3>());
  return shaded(skin_over_rings(std::move(points), sides), radians(70));
}

ModelPart plate(std::span<const Knot> outline, float thickness) {
  Vec2 middle = Vec2::Zero();
  for (const Knot& knot : outline) middle += knot.head<2>() / static_cast<float>(outline.size());
  std::vector<Vec3> points(outline.size(), {middle.x(), middle.y(), -thickness / 2});
  for (const float z : {-thickness / 2, thickness / 2}) {
    for (const Knot& knot : outline) points.emplace_back(knot.x(), knot.y(), z);
  }
  points.insert(points.end(), outline.size(), {middle.x(), middle.y(), thickness / 2});
  return shaded(skin_over_rings(std::move(points), static_cast<std::uint32_t>(outline.size())),
                radians(50));
}

}  // namespace umwelt
