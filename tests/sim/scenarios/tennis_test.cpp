#include <fmt/format.h>

#include "perception/memory/belief.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tennis_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

/// Another court, with other names, turned and off the middle, and the ball on Kim's side.
std::string yard(std::string_view more = "") {
  return fmt::format(R"(format: 1
things:
  - {{name: barrier, box: [0.04, 0.7, 5], at: [1, 0.35, 2], material: cloth}}
  - {{name: post, cylinder: [0.2, 0.8], at: [4.5, 0.4, -0.5]}}
  - {{name: pillar, cylinder: [0.2, 0.8], at: [-2.5, 0.4, 4.5]}}
  - {{name: bat, prop: racket, mass: 0.3, rests_on: post, at: [4.86, -0.5], yaw: 90}}
  - {{name: paddle, prop: racket, mass: 0.3, rests_on: pillar, at: [-2.86, 4.5], yaw: -90}}
  - {{name: orb, sphere: 0.04, mass: 0.05, bounce: 0.72, at: [4.5, 0.04, 1.2]}}
actors:
  - {{name: kim, at: [6, 0, 0.5], facing: [4.5, 0, 0], do: [rally: {{with: user, ball: orb, racket: bat, net: barrier}}]}}
user: {{at: [-4, 0, 3.5], do: [rally: {{with: kim, ball: orb, racket: paddle, net: barrier}}]}}
{})",
                     more);
}

int median_rally(const std::vector<std::string>& vision) {
  std::array<int, 3> strokes{};
  for (std::size_t seed = 0; seed < strokes.size(); ++seed) {
    Scenario run(tennis_scene(seed, vision));
    strokes[seed] = next_rally(run, 8);
  }
  std::ranges::sort(strokes);
  return strokes[1];
}

}  // namespace

TEST_CASE("Rallies are long, and shorter with poorer sight", "[tennis]") {
  CHECK(median_rally({}) == 8);
  CHECK(median_rally({"rate=3"}) < 5);
}

TEST_CASE("A user who is known only by tracking plays her, on any court", "[tennis]") {
  Scenario run(yard());
  CHECK(next_rally(run, 6) == 6);
  REQUIRE(run.event("user", "grasped", "paddle") != nullptr);
  const Event* hit = run.event("user", "hit", "orb");
  REQUIRE(hit != nullptr);
  CHECK(number_in<int>(*hit, "stroke") == 2);
  CHECK(number_in(*hit, "speed") > 4);
}

TEST_CASE("She plays a ball that has vanished where it would have been", "[tennis]") {
  Scenario seen(yard());
  REQUIRE(next_rally(seen, 3) == 3);
  const Tick contact = seen.world().tick;

  Scenario hidden(
      yard(fmt::format("timeline: [{{time: {}, remove: orb}}]", seconds_at(contact) - 0.4)));
  while (hidden.world().tick < contact) hidden.step();
  const Vec3 ball = seen.world().thing("orb")->centre();
  CHECK((hidden.simulation().belief(0).find("orb")->position - ball).norm() < 0.3f);
  const Vec3 strings = hidden.world().thing("bat")->pose * Vec3(0, 0, -0.465f);
  CHECK((strings - ball).norm() < 0.3f);
}

TEST_CASE("After a miss, the ball is fetched and served again", "[tennis]") {
  Scenario run(yard("timeline: [{time: 16, move: orb, to: [3, 0.5, 3.5]}]"));
  const int first = next_rally(run, 100);
  CHECK(run.world().tick < ticks_in(19));
  CHECK(first > 0);
  CHECK(next_rally(run, 2) == 2);
}

TEST_CASE("No ball is too fast for a thin wall, and it bounces by its own share", "[tennis]") {
  const float height_m = GENERATE(1.0f, 2.3f, 40.0f);
  Scenario run(fmt::format(R"(format: 1
things:
  - {{name: sheet, box: [2, 0.002, 2], at: [0, 1, 0]}}
  - {{name: ball, sphere: 0.03, mass: 0.05, bounce: 0.8, at: [0, {}, 0]}}
)",
                           1.03f + height_m));
  const auto above_m = [&] { return run.world().thing("ball")->centre().y() - 1.03f; };
  const double fall_s = std::sqrt(2 * height_m / 9.81);
  run.run_for(1.8 * fall_s);
  CHECK(above_m() == Approx(0.64f * height_m).epsilon(0.04));
}
