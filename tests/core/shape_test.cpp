#include "core/shape.hpp"

#include "core/random.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

TEST_CASE("A shape answers as its nearest single triangle does") {
  Random random(1);
  Mesh soup;
  std::vector<Shape> singles;
  for (int i = 0; i < 200; ++i) {
    const Vec3 at = random.normal_vector();
    const Mesh one{{at, at + random.normal_vector() * 0.3f, at + random.normal_vector() * 0.3f},
                   {{0, 1, 2}}};
    append(soup, one);
    singles.emplace_back(one);
  }
  const Shape shape(soup);
  const auto distance = [](const std::optional<SurfacePoint>& p) { return p ? p->distance_m : 9; };
  for (int i = 0; i < 200; ++i) {
    const Vec3 point = random.normal_vector();
    const Vec3 direction = random.normal_vector().normalized();
    float nearest = 9;
    float first_hit = 9;
    for (const Shape& single : singles) {
      nearest = std::min(nearest, distance(single.nearest(point, 9)));
      first_hit = std::min(first_hit, distance(single.cast(point, direction, 9)));
    }
    CHECK(distance(shape.nearest(point, 9)) == Approx(nearest));
    CHECK(distance(shape.cast(point, direction, 9)) == Approx(first_hit));
    CHECK(nearest <= first_hit + 1e-5f);
  }
}

TEST_CASE("The nearest point of a triangle is on its face, an edge or a corner") {
  const Shape shape(Mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}});
  CHECK(shape.nearest({0.2f, 0.2f, -2}, 9)->position.isApprox(Vec3(0.2f, 0.2f, 0)));
  CHECK(shape.nearest({0.2f, 0.2f, -2}, 9)->normal.isApprox(Vec3(0, 0, -1)));
  CHECK(shape.nearest({1, 1, 0}, 9)->position.isApprox(Vec3(0.5f, 0.5f, 0)));
  CHECK(shape.nearest({3, -1, 0}, 9)->position.isApprox(Vec3(1, 0, 0)));
  CHECK_FALSE(shape.nearest({3, -1, 0}, 1));
}
