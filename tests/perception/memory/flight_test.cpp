#include "perception/memory/flight.hpp"

#include "assets/model_file.hpp"
#include "assets/primitives.hpp"
#include "core/random.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;

namespace {

constexpr float radius_m = 0.04f;
constexpr Tick glance = 6;

/// A ball thrown over a floor, in closed form, up to its second bounce.
struct Throw {
  Vec3 from{0, 1, 0};
  Vec3 velocity_mps{1, 4, -5};
  float bounce = 0.73f;

  [[nodiscard]] Vec3 at(Tick tick) const {
    const auto flown = [](const Vec3& start, const Vec3& velocity, float s) -> Vec3 {
      return start + (velocity + falling_mps2() * (s / 2)) * s;
    };
    const float seconds = static_cast<float>(tick) * tick_s;
    const float landing_mps =
        std::sqrt(velocity_mps.y() * velocity_mps.y() + 2 * 9.81f * (from.y() - radius_m));
    const float lands_s = (velocity_mps.y() + landing_mps) / 9.81f;
    if (seconds < lands_s) return flown(from, velocity_mps, seconds);
    return flown(flown(from, velocity_mps, lands_s),
                 horizontal(velocity_mps) * 0.7f + up() * (landing_mps * bounce),
                 seconds - lands_s);
  }
};

struct Watcher {
  Shape ground{mesh_of(box_model({40, 0.2f, 40}))};
  Random random{1};
  Flight flight;

  void see(Tick tick, const Vec3& truth, float sigma_m) {
    const Surface floor{EntityId{1}, &ground, {{0, -0.1f, 0}}};
    flight.see({tick, truth + random.normal_vector() * sigma_m, sigma_m}, radius_m, {&floor, 1});
  }
  void watch(const Throw& thrown, Tick start, Tick ticks, float sigma_m) {
    for (Tick tick = 0; tick <= ticks; tick += glance) see(start + tick, thrown.at(tick), sigma_m);
  }
};

}  // namespace

TEST_CASE("A flight is foreseen through its bounce, as well as the sightings allow", "[flight]") {
  const auto mean_error_m = [](float sigma_m) {
    float sum_m = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Watcher watcher{.random = Random(seed)};
      watcher.watch({}, 0, 60, sigma_m);
      REQUIRE(watcher.flight.is_evident());
      REQUIRE(watcher.flight.at(130).bounces == 1);
      const float error_m = (watcher.flight.at(130).position - Throw().at(130)).norm();
      CHECK(error_m < 4 * watcher.flight.sigma_at(130));
      sum_m += error_m;
    }
    return sum_m / 20;
  };
  const float sharp_m = mean_error_m(0.003f);
  CHECK(sharp_m < 0.04f);
  CHECK(mean_error_m(0.04f) > 2 * sharp_m);
}

TEST_CASE("What is carried is not taken to be falling", "[flight]") {
  const float sigma_m = GENERATE(0.002f, 0.01f, 0.06f);
  Watcher watcher;
  for (Tick tick = 0; tick < 300; tick += glance) {
    watcher.see(tick, {static_cast<float>(tick) * tick_s * 2, 1, 0}, sigma_m);
    REQUIRE_FALSE(watcher.flight.is_evident());
  }
}

TEST_CASE("A ball that is struck starts a new flight", "[flight]") {
  Watcher watcher;
  watcher.watch({}, 0, 30, 0.005f);
  const Throw back{Throw().at(33), {0, 3, 6}};
  watcher.watch(back, 33, 30, 0.005f);
  CHECK(watcher.flight.began() >= 33);
  CHECK((watcher.flight.at(33 + 60).position - back.at(60)).norm() < 0.06f);
}

TEST_CASE("She learns how well a ball bounces", "[flight]") {
  const Throw dull{.bounce = 0.6f};
  Watcher watcher;
  const auto error_m = [&](Tick start) {
    watcher.flight.give_up();
    watcher.watch(dull, start, 72, 0.003f);
    const float before_m = (watcher.flight.at(start + 130).position - dull.at(130)).norm();
    for (Tick tick = 78; tick < 135; tick += glance)
      watcher.see(start + tick, dull.at(tick), 0.003f);
    return before_m;
  };
  const float first_m = error_m(0);
  for (Tick start = 500; start < 4000; start += 500) error_m(start);
  CHECK(error_m(4000) < first_m / 3);
}
