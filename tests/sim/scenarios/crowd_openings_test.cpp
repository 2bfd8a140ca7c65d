#include "core/random.hpp"
#include "sim/scene/walls.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/crowd_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

/// People a second through an opening in a wall that is turned about its middle, which is `aside_m`
/// off the origin. Everyone must get through.
float flow_through(float width_m, float yaw_deg, float aside_m, int count) {
  const Eigen::Rotation2Df turn(-radians(yaw_deg));
  const auto at = [&](float x, float z) { return Vec2(turn * Vec2(x + aside_m, z)); };
  const auto square = [](const Vec2& middle, float half_m) {
    return fmt::format("[[{}, {}], [{}, {}]]", middle.x() - half_m, middle.y() - half_m,
                       middle.x() + half_m, middle.y() + half_m);
  };
  std::string scene = "floor: [16, 16]\nthings:\n";
  for (const float side : {-1.0f, 1.0f}) {
    const Vec2 middle = at(side * (6 + width_m / 2), -0.1f);
    scene += fmt::format("  - {{name: wall{}, box: [12, 2, 0.2], at: [{}, 1, {}], yaw: {}}}\n",
                         scene.size(), middle.x(), middle.y(), yaw_deg);
  }
  scene += fmt::format("crowds: [{{name: a, count: {}, area: {}, goal: {}}}]", count,
                       square(at(0, 3.6f), 2.4f), square(at(0, -5), 1.5f));
  crowd::Crowd people(parse_scene(scene).crowds, 1);
  std::vector<float> passed_s;
  for (int step = 0; step < 900 && people.goes_on(); ++step) {
    people.step({});
    const auto is_through = [&](const crowd::Member& member) {
      const Vec2 place = turn.inverse() * member.place;
      REQUIRE(std::abs(place.x()) < 8);  // Nobody goes round.
      return place.y() < 0;
    };
    passed_s.resize(
        std::max<std::size_t>(passed_s.size(), std::ranges::count_if(people.members(), is_through)),
        static_cast<float>(step) * crowd::step_s);
  }
  REQUIRE_FALSE(people.goes_on());
  return flow_per_s(passed_s);
}

}  // namespace

TEST_CASE("An opening in a slanting wall passes about as many as in the Jülich runs") {
  const auto [width_m, per_s] = GENERATE(table<float, float>({{0.5f, 1.16f}, {0.7f, 1.73f}}));
  const float yaw_deg = GENERATE(20.0f, 30.0f, 45.0f);
  CAPTURE(width_m, yaw_deg);
  float mean_per_s = 0;  // Over how the cells fall, which matters by a tenth or so.
  for (const float aside_m : {0.0f, 0.03f, 0.07f})
    mean_per_s += flow_through(width_m, yaw_deg, aside_m, 60) / 3;
  CHECK(mean_per_s == Approx(per_s).margin(0.2f * per_s));
}

TEST_CASE("A gap of 0.4 m is a way however the cells fall, and one of 0.3 m is none") {
  const float yaw_deg = GENERATE(0.0f, 25.0f, 45.0f);
  const float aside_m = GENERATE(0.0f, 0.03f, 0.05f, 0.08f);
  CAPTURE(yaw_deg, aside_m);
  CHECK(flow_through(0.4f, yaw_deg, aside_m, 8) > 0.5f);

  const Vec2 along = Eigen::Rotation2Df(radians(yaw_deg)) * Vec2::UnitX();
  const crowd::FloorPlan plan(between(-2, -2, 2, 2), {{{along * -4, along * (aside_m - 0.15f)}},
                                                      {{along * 4, along * (aside_m + 0.15f)}}});
  const Vec2 across = crowd::rightward(along);
  CHECK_FALSE(crowd::FieldMarch(plan, std::array{crowd::Area(across)}, nullptr)
                  .advance()
                  ->leads_from(-across));
}

TEST_CASE("Nobody oversteps a goal that is a line and turns back") {
  CrowdTrial trial({},
                   "  - {name: a, count: 30, area: [[-3, 2], [3, 8]], goal: [[-4, 0], [4, 0]]}");
  while (!trial.is_empty() && trial.seconds < 20) {
    trial.step();
    for (const crowd::Member& member : trial.members()) REQUIRE(member.way.y() <= 0);
  }
  CHECK(trial.is_empty());
}

TEST_CASE("A goal may be drawn on a wall, and is not reached through it") {
  const std::string goal = GENERATE("[[-1, -0.02], [1, -0.02]]", "[[0, -0.1], [0, -0.1]]");
  CAPTURE(goal);
  CrowdTrial trial({between(-3, -0.02f, 3, 0), between(-5, -4, 5, -3.9f)},
                   "  - {name: a, count: 5, area: [[-1, 1], [1, 3]], goal: " + goal + "}");
  trial.run_for(40);
  CHECK(trial.is_empty());
  CHECK(trial.crossed_s.size() >= 5);
}

TEST_CASE("Two dense blocks that meet in a corridor keep moving") {
  const std::uint64_t seed = GENERATE(1, 2);
  CrowdTrial trial(
      {between(-2.2f, -25, -2, 25), between(2, -25, 2.2f, 25)},
      "  - {name: a, count: 120, area: [[-2, 2], [2, 22]], goal: [[-2, -24], [2, -23]]}\n"
      "  - {name: b, count: 120, area: [[-2, -22], [2, -2]], goal: [[-2, 23], [2, 24]]}",
      seed);
  trial.run_for(80);
  CHECK(trial.is_empty());
}

TEST_CASE("The outline of a box is its four sides, however it is turned") {
  Random random(5);
  for (int trial = 0; trial < 400; ++trial) {
    const Vec2 size(random.uniform(0.1f, 12), random.uniform(0.1f, 3));
    const std::string scene =
        fmt::format("things: [{{name: wall, box: [{}, {}, {}], at: [{}, 0.5, {}], yaw: {}}}]",
                    size.x(), random.uniform(1, 4), size.y(), random.uniform(-3, 3),
                    random.uniform(-3, 3), trial % 12 * 30);
    CAPTURE(scene);
    const std::vector<crowd::Edge> edges = edges_of(parse_scene(scene).things, 0);
    float length_m = 0;
    for (const crowd::Edge& edge : edges) length_m += (edge.to - edge.from).norm();
    REQUIRE(length_m == Approx(2 * size.sum()).margin(0.005));
    REQUIRE(edges.size() == 4);
  }
}
