#include "body/figure/meshing.hpp"

#include <set>

#include "core/random.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::figure;

namespace {

Clay meshed(const DistanceField& field) {
  Clay clay = surface_nets(field, 2);
  remesh(clay, field, {.cell = 2, .edge = 10, .tolerance = 0.6f});
  mirror(clay);
  return clay;
}

}  // namespace

TEST_CASE("Any blend of ellipsoids meshes to a closed surface that lies on its field") {
  Random random(GENERATE(1U, 2U, 3U, 4U));
  DistanceField field;
  for (int i = 0; i < 4; ++i) {
    const Vec3 radii{random.uniform(15, 30), random.uniform(15, 30), random.uniform(15, 30)};
    field.apply({.form = Ellipsoid{radii},
                 .placement = {random.normal_vector().cwiseAbs() * 12},
                 .blend = 15});
  }
  const Clay clay = meshed(field);
  std::multiset<std::pair<Index, Index>> edges;
  for (const auto& [a, b, c] : clay.triangles) edges.insert({{a, b}, {b, c}, {c, a}});
  CHECK(std::ranges::all_of(edges,
                            [&](const auto& e) { return edges.count({e.second, e.first}) == 1; }));
  CHECK(std::ranges::all_of(clay.vertices,
                            [&](const Vertex& v) { return std::abs(field(v.position)) < 0.1f; }));
}

TEST_CASE("A ball cut at any height keeps the area of its cap") {
  constexpr float radius = 50;
  DistanceField ball;
  ball.apply({.form = Ellipsoid{Vec3::Constant(radius)}});
  Clay clay = meshed(ball);
  const float height = GENERATE(-31.0f, 0.5f, 22.0f);
  cut(clay, [&](const Vec3& point) { return point.y() - height; });
  drop_triangles(clay, [&](const Vertex& v) { return v.position.y() < height + 0.01f; });
  float area = 0;
  for (const auto& [a, b, c] : clay.triangles) {
    area += (clay.at(b) - clay.at(a)).cross(clay.at(c) - clay.at(a)).dot(clay.at(a) / radius) / 2;
  }
  CHECK(area == Approx(2 * pi * radius * (radius - height)).epsilon(0.02));
}
