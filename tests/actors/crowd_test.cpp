#include "actors/crowd/dense_flow.hpp"
#include "actors/crowd/figures.hpp"
#include "actors/crowd/guidance.hpp"
#include "actors/crowd/placing.hpp"
#include "actors/crowd/sight.hpp"
#include "tests/support/catch.hpp"

using namespace umwelt;
using namespace umwelt::crowd;

namespace {

const Area yard(Vec2(-6, -6), Vec2(6, 6));

Vec2 any_vector(float most, Random& random) {
  return anywhere_in(widened(Area(Vec2::Zero()), most), random);
}

FloorPlan cluttered_yard(Random& random) {
  std::vector<Edge> walls;
  for (int i = 0; i < 12; ++i) {
    const Vec2 from = anywhere_in(yard, random);
    walls.push_back({{from, from + any_vector(4, random)}});
  }
  return {yard, walls};
}

Noticed glance_at(const std::vector<Vec2>& others, const FloorPlan& plan,
                  float visibility_m = 100) {
  std::vector<Member> members{
      {.place = Vec2::Zero(), .visibility_m = visibility_m, .way = {0, -1}}};
  for (const Vec2& place : others) members.push_back({.place = place, .facing = {0, 1}});
  Bodies bodies;
  bodies.gather(members, {});
  Noticed noticed;
  glance(members[0], bodies, plan, nullptr, noticed);
  return noticed;
}

}  // namespace

TEST_CASE("Two who each take half of the avoiding do not collide within the horizon") {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::array<Vec2, 2> places{Vec2::Zero(), any_vector(3, random)};
    const std::array velocities{any_vector(1, random), any_vector(1, random)};
    if (places[1].norm() < 0.7f) continue;
    std::array<Vec2, 2> chosen;
    for (const int i : {0, 1}) {
      VelocityChoice choice(places[i], velocities[i], 4);
      choice.avoid(std::array{Neighbour{places[1 - i], velocities[1 - i], 0.6f, 2, 0.5f}});
      chosen[i] = choice.least_effort((places[1 - i] - places[i]).normalized() * 1.3f, 5);
    }
    const Segment relative{places[1], places[1] + (chosen[1] - chosen[0]) * 2};
    REQUIRE(relative.nearest(Vec2::Zero()).norm() > 0.599f);
  }
}

TEST_CASE("The chosen velocity costs about the least energy of those allowed") {
  constexpr float standing = 2.23f;
  constexpr float walking = 1.26f;
  Random random(2);
  const Vec2 preferred(std::sqrt(standing / walking), 0);
  for (int trial = 0; trial < 100; ++trial) {
    const Vec2 goal(random.uniform(3, 20), 0);
    const auto energy = [&](const Vec2& v) {
      return effort_horizon_s * (standing + walking * v.squaredNorm()) +
             2 * (goal - v * effort_horizon_s).norm() * std::sqrt(standing * walking);
    };
    const std::array posts{Vec2(random.uniform(0.3f, 1), random.uniform(0.3f, 1)),
                           Vec2(1, random.uniform(-1, 0))};
    VelocityChoice choice(Vec2::Zero(), Vec2::Zero(), 2);
    for (const Vec2& post : posts) choice.keep_off(post, 0.2f, 1);
    const auto excess = [&](const Vec2& v) {
      return std::max(v.dot(posts[0].normalized()) - posts[0].norm(),
                      v.dot(posts[1].normalized()) - posts[1].norm()) +
             0.2f;
    };
    const Vec2 chosen = choice.least_effort(preferred, goal.x());
    REQUIRE(excess(chosen) < 1e-4f);
    float least = 1e9f;
    for (int i = 0; i < 2000; ++i) {
      if (const Vec2 other = any_vector(1.4f, random); excess(other) <= 0)
        least = std::min(least, energy(other));
    }
    REQUIRE(energy(chosen) < least + 0.03f);
  }
}

TEST_CASE("A navigation field has no minimum but its goal, however it is guided") {
  const auto seed = GENERATE(range(1U, 13U));
  CAPTURE(seed);
  Random random(seed);
  const FloorPlan plan = cluttered_yard(random);
  const auto guidance = std::make_shared<Guidance>(yard);
  GuideStroke whirl;
  for (int i = 0; i <= 24; ++i)
    whirl.points.emplace_back(3 * std::cos(pi * i / 12), 3 * std::sin(pi * i / 12));
  guidance->add(whirl);
  for (int i = 0; i < 6; ++i)
    guidance->add(GuideStroke{{anywhere_in(yard, random), anywhere_in(yard, random)},
                              random.uniform(0.5f, 5)});
  const auto field =
      FieldMarch(plan, std::array{widened(Area(any_vector(4, random)), 1)}, guidance).advance();

  const int columns = plan.grid().columns;
  int minima = 0;
  for (int cell = 0; cell < std::ssize(field->cost); ++cell) {
    const auto& cost = field->cost;
    if (plan.ease(cell) == 0 || cost[cell] == 0 || cost[cell] == NavigationField::no_way) continue;
    float least = cost[cell];
    for (const int row : {cell - columns, cell, cell + columns}) {
      for (const int next : {row - 1, row, row + 1})
        if (plan.ease(next) > 0) least = std::min(least, cost[next]);
    }
    minima += least == cost[cell] ? 1 : 0;
  }
  CHECK(minima == 0);
  for (int walker = 0; walker < 100; ++walker) {
    Vec2 place = anywhere_in(yard, random);
    if (plan.clearance_m(place) < wall_clearance_m || !field->leads_from(place)) continue;
    for (int i = 0; i < 3000 && field->cost_at(place) > 0; ++i)
      place = plan.slide(place, place + field->way_at(place) * 0.05f);
    CAPTURE(place.x(), place.y());
    REQUIRE(field->cost_at(place) == 0);
  }
}

TEST_CASE("No step crosses a wall") {
  Random random(3);
  const FloorPlan plan = cluttered_yard(random);
  for (int trial = 0; trial < 20'000; ++trial) {
    const Vec2 from = anywhere_in(yard, random);
    if (plan.clearance_m(from) < wall_clearance_m) continue;
    const Segment step{from, plan.slide(from, from + any_vector(1, random))};
    REQUIRE(
        std::ranges::none_of(plan.walls(), [&](const Edge& wall) { return wall.crosses(step); }));
    REQUIRE(plan.clearance_m(step.to) > wall_clearance_m - 0.003f);
  }
}

TEST_CASE("A member notices only those whom she can see or feel") {
  const FloorPlan open(yard, {});
  CHECK(glance_at({{0, -2}}, open).count == 1);
  CHECK(glance_at({{0, 2}}, open).count == 0);
  CHECK(glance_at({{0, 0.45f}}, open).count == 1);
  CHECK(glance_at({{0, -1}, {0.05f, -2}}, open).count == 1);
  CHECK(glance_at({{0, -1}, {0.6f, -2}}, open).count == 2);
  CHECK(glance_at({{0, -2}}, open, 1.5f).count == 0);
  CHECK(glance_at({{0, -2}}, {yard, {{{{-1, -1}, {1, -1}}}}}).count == 0);
  CHECK(glance_at({{0, -2}}, {yard, {{{{-1, -1}, {1, -1}}, false}}}).count == 1);
}

TEST_CASE("She expects someone who goes out of sight to carry on, and then forgets them") {
  const FloorPlan plan(yard, {});
  std::vector<Member> members{{.place = Vec2::Zero(), .way = {0, -1}},
                              {.place = {0, -2}, .velocity_mps = {1, 0}, .facing = {1, 0}}};
  Bodies bodies;
  bodies.gather(members, {});
  Noticed noticed;
  glance(members[0], bodies, plan, nullptr, noticed);
  members[1].place = {0, 4};
  bodies.gather(members, {});
  for (int step = 1; step <= 15; ++step) {
    noticed.extrapolate();
    if (step % steps_per_glance == 0) glance(members[0], bodies, plan, nullptr, noticed);
    if (step != 5) continue;
    REQUIRE(noticed.count == 1);
    CHECK(noticed.neighbours[0].place.isApprox(Vec2(0.5f, -2), 1e-4f));
  }
  CHECK(noticed.count == 0);
}

TEST_CASE("Pressure is only where the flow would overfill, and is just enough to stop it") {
  const FloorPlan plan(yard, {});
  Random random(4);
  std::vector<Member> members;
  std::vector<Vec2> wishes;
  for (const Vec2& place :
       scatter(widened(yard, -2), 300, [](const Vec2&) { return true; }, {}, random)) {
    members.push_back({.place = place});
    wishes.emplace_back(-place.normalized());
  }
  DenseFlow flow(plan);
  flow.weigh(members);
  flow.solve(members, wishes);
  int pressed = 0;
  for (const DenseFlow::Cell& cell : flow.cells()) {
    REQUIRE(cell.pressure >= 0);
    REQUIRE(cell.room_per_m2 > -0.05f);
    if (cell.pressure > 0) REQUIRE(cell.room_per_m2 < 0.05f);
    pressed += cell.pressure > 0;
  }
  CHECK(pressed > 10);
  CHECK(flow.velocity_of({1, 0}, {-1, 0}).x() > -0.4f);

  for (Vec2& wish : wishes) wish = -wish;
  flow.solve(members, wishes);
  CHECK(flow.velocity_of({1.5f, 0}, {1, 0}).x() == Approx(1).margin(0.1));
}
