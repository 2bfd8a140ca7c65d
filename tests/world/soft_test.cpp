#include "core/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/hertz.hpp"
#include "world/soft/dented_surface.hpp"
#include "world/soft/mixing.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

Elastic foam(float poisson = 0.4f) { return {1e5f, std::make_shared<const DentTable>(poisson)}; }

DentedSurface surface_of(const Elastic& stuff, std::span<const Indenter> indenters) {
  std::vector<Dent> dents;
  for (const Indenter& one : indenters) dents.push_back(one.dent);
  return {*stuff.table, dents};
}

/// As a share of the undented ball's, for dents about the Y axis.
float volume_of(const DentedSurface& surface) {
  constexpr int bands = 400;
  float sum = 0;
  for (int band = 0; band < bands; ++band) {
    const float y = (2 * static_cast<float>(band) + 1) / bands - 1;
    sum += std::pow(surface.toward({std::sqrt(1 - y * y), y, 0}).radius, 3.0f);
  }
  return sum / bands;
}

}  // namespace

TEST_CASE("Small dents in a soft ball follow Hertz's law") {
  const float poisson = GENERATE(0.0f, 0.4f, 0.49f);
  CAPTURE(poisson);
  const auto [least, most] = ratios_to_hertz(poisson, 0.03f);
  CHECK(least > 0.85f);
  CHECK(most < 1.15f);
  CHECK(ratios_to_hertz(poisson, 0.002f)[1] < 1.04f);
}

TEST_CASE("A soft ball between plates stiffens, bulges and flattens, and does not grow") {
  const Elastic stuff = foam(GENERATE(0.2f, 0.4f, 0.49f));
  constexpr float radius_m = 0.035f;
  float force_per_depth_n = 0;
  float waist = 0;
  for (int tenths = 1; tenths <= 7; ++tenths) {
    CAPTURE(tenths);
    const float depth = 0.1f * static_cast<float>(tenths);
    const auto indenters = Pinch{radius_m, flat, depth * radius_m}.on(stuff);
    CHECK(indenters[0].force_n / depth > force_per_depth_n);
    force_per_depth_n = indenters[0].force_n / depth;

    const DentedSurface surface = surface_of(stuff, indenters);
    CHECK(surface.toward(Vec3::UnitX()).radius >= std::max(waist - 1e-3f, 1.0f));
    waist = surface.toward(Vec3::UnitX()).radius;
    CHECK(volume_of(surface) < 1.03f);
    const Vec3 off_axis = about_z(0.15f) * up();
    CHECK(std::abs(surface.toward(off_axis).radius * off_axis.y() - (1 - depth)) < 0.01f);
    CHECK(surface.toward(off_axis).normal.y() > 0.995f);
  }
}

TEST_CASE(
    "However a soft ball is pressed, each thing touches and is pushed, or is clear and free") {
  const Elastic stuff = foam();
  constexpr float radius_m = 0.035f;
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    CAPTURE(trial);
    std::vector<Indenter> indenters(12);
    for (Indenter& one : indenters) {
      one = {{random.normal_vector().normalized(), random.uniform(1, 8)},
             radius_m * random.uniform(-0.2f, 0.65f)};
    }
    press(stuff, radius_m, indenters);
    const DentedSurface surface = surface_of(stuff, indenters);
    for (const Indenter& one : indenters) {
      const float gap_m = radius_m * (1 - surface.toward(one.dent.direction).radius) - one.reach_m;
      REQUIRE(one.force_n >= 0);
      REQUIRE(gap_m > -1e-3f);
      REQUIRE((one.force_n == 0 || gap_m < 1e-3f));
    }
    const float anywhere = surface.toward(random.normal_vector().normalized()).radius;
    REQUIRE((anywhere > 0.1f && anywhere < 1.6f));
  }
}

TEST_CASE("Dents grow, move and fade smoothly between two moments") {
  const EntityId ball{1};
  const std::vector<Dented> earlier{{ball, Vec3::Zero(), {{up(), 5, 0.2f}, {-up(), 1, 0.1f}}}};
  const std::vector<Dented> later{{ball, up(), {{about_x(0.1f) * up(), 5, 0.4f}}}};
  const Dented between = mix(earlier, later, 0.5f).at(0);
  REQUIRE(between.dents.size() == 2);
  CHECK(between.dents[0].direction.isApprox(about_x(0.05f) * up()));
  CHECK(std::abs(between.dents[0].depth - 0.3f) < 1e-6f);
  CHECK(std::abs(between.dents[1].depth - 0.05f) < 1e-6f);
  CHECK(between.shift_m.isApprox(up() / 2));
}
