#include "assets/primitives.hpp"
#include "core/random.hpp"
#include "render/occluders.hpp"
#include "tests/render/studio.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

void add_floor(Studio& studio, const Vec3& centre = Vec3::Zero()) {
  studio.add(box_model({8, 0.1f, 8}, {.roughness = 1}), centre - Vec3(0, 0.05f, 0));
}

}  // namespace

TEST_CASE("A shadow falls along the sun's rays, and follows what casts it") {
  const float mass_kg = GENERATE(0.0f, 1.0f);
  Studio studio({1, GENERATE(512, 2048)});
  add_floor(studio);
  studio.snapshot.lighting.toward_sun = Vec3(-1, 1, 0).normalized();
  ThingState& ball = studio.add(sphere_model(0.15f), {0, 1, 0}, mass_kg);
  const Viewpoint above = looking({1, 4, 1}, {1, 0, 0});

  const Photo before = studio.shoot(above);
  const float sunny = before.brightness_at({1, 0, 0.8f});
  CHECK(before.brightness_at({1, 0, 0}) < sunny - 40);
  CHECK(before.brightness_at({1.3f, 0, 0}) == Approx(sunny).margin(3));

  ball.pose.position.z() = 0.8f;
  const Photo after = studio.shoot(above);
  CHECK(after.brightness_at({1, 0, 0.8f}) < sunny - 40);
  CHECK(after.brightness_at({1, 0, 0}) == Approx(sunny).margin(3));
}

TEST_CASE("A bare floor does not shadow itself, wherever the sun stands") {
  Studio studio({1, GENERATE(512, 2048)});
  add_floor(studio);
  Random random(1);
  for (int i = 0; i < 6; ++i) {
    const float height = random.uniform(0.2f, 3);
    studio.snapshot.lighting.toward_sun =
        (heading(random.uniform(0, 7)) + height * up()).normalized();
    studio.snapshot.things.front().pose.rotation = about_y(random.uniform(0, 7));
    const Photo photo = studio.shoot(looking({0, 2, 0.5f}, Vec3::Zero()), 64);
    float steepest_step = 0;
    for (int y = 0; y < 64; ++y) {
      for (int x = 1; x < 64; ++x) {
        steepest_step =
            std::max(steepest_step, std::abs((photo.pixel(x, y) - photo.pixel(x - 1, y)).mean()));
      }
    }
    CHECK(steepest_step <= 2);
  }
}

TEST_CASE("A shadow's edge holds still while other things move") {
  Studio studio;
  add_floor(studio);
  studio.add(box_model({0.2f, 0.2f, 0.2f}), {0, 0.3f, 0}, 1);
  ThingState& other = studio.add(sphere_model(0.05f), {2, 0.05f, 0}, 1);
  const Viewpoint close = looking({0.3f, 1, 0.2f}, {0.15f, 0, -0.15f});
  const Image before = studio.shoot(close).image;
  other.pose.position.x() += 0.0137f;
  const Image after = studio.shoot(close).image;
  CHECK(std::ranges::equal(before.rgba, after.rgba,
                           [](int a, int b) { return std::abs(a - b) <= 2; }));
}

TEST_CASE("Without any sun, the floor is darker where something stands on it") {
  const float mass_kg = GENERATE(0.0f, 1.0f);
  Studio studio;
  add_floor(studio);
  studio.snapshot.lighting.sun = Vec3::Zero();
  studio.add(cylinder_model(0.1f, 0.3f), {0, 0.15f, 0}, mass_kg);
  const Photo photo = studio.shoot(looking({0, 1, 1.5f}, Vec3::Zero()));
  CHECK(photo.brightness_at({0, 0, 0.115f}) < photo.brightness_at({0, 0, 0.6f}) - 15);
}

TEST_CASE("A rod's contact shadow lies along it, however it lies in its model") {
  Random random(1);
  for (int i = 0; i < 50; ++i) {
    const Vec3 middle = random.normal_vector();
    const Vec3 along = random.normal_vector().normalized();
    const Occluder fit =
        fit_occluder(capsule_mesh(middle - 0.1f * along, 0.02f, middle + 0.1f * along, 0.02f));
    CHECK((fit.world_from_box.position - middle).norm() < 0.005f);
    CHECK(fit.radius_m == Approx(0.02).margin(0.005));
    CHECK(std::abs((fit.world_from_box.rotation * fit.half_size_m).dot(along)) ==
          Approx(0.09).margin(0.02));
  }
}

TEST_CASE("A lamp lights what is near it") {
  Studio studio;
  add_floor(studio);
  studio.snapshot.lighting = {.sun = Vec3::Zero(), .ambient = Vec3::Zero()};
  studio.snapshot.lighting.lamps.assign(20, {{50, 1, 0}, Vec3::Ones()});
  studio.snapshot.lighting.lamps.push_back({{0, 1, 0}, Vec3::Constant(0.216f / 0.7f)});
  const Photo photo = studio.shoot(looking({0, 5, 1}, Vec3::Zero()));
  CHECK(photo.brightness_at(Vec3::Zero()) == Approx(128).margin(3));
  CHECK(photo.brightness_at({2, 0, 0}) < 60);
}
