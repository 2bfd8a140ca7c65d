#include "tests/support/catch.hpp"
#include "tests/support/doorway_trial.hpp"

namespace umwelt {
namespace {

using namespace test;

Vec3 place(const Scenario& run, std::string_view name) {
  return run.world().person(name)->ground.position;
}

/// Runs to the end, and gives the least and the most that two were apart.
std::pair<float, float> run_apart_m(Scenario& run, std::string_view one, std::string_view other) {
  std::pair<float, float> range_m{100, 0};
  run.run([&] {
    const float apart_m = (place(run, one) - place(run, other)).norm();
    range_m = {std::min(range_m.first, apart_m), std::max(range_m.second, apart_m)};
  });
  return range_m;
}

TEST_CASE("People take turns at a doorway, and all get through") {
  const auto [actors, seed] =
      GENERATE(std::pair(2, 100), std::pair(2, 101), std::pair(2, 102), std::pair(8, 100));
  const DoorwayTrial trial = try_doorway(actors, seed);
  CHECK(trial.all_arrived);
  CHECK(trial.nearest_wall_m > 0.12f);
  CHECK(trial.nearest_m > (actors == 2 ? 0.5f : 0.3f));
}

TEST_CASE("She gives the user a wider berth than another actor") {
  Scenario past_user(
      "actors: [{name: ada, at: [0, 0, 4], do: [walk_to: [0, 0, -4]]}]\nuser: {at: [0, 0, 0]}");
  Scenario past_ben("actors: [{name: ada, at: [0, 0, 4], do: [walk_to: [0, 0, -4]]}, {name: ben}]");
  CHECK(run_apart_m(past_user, "ada", "user").first > 0.85f);
  CHECK(run_apart_m(past_ben, "ada", "ben").first == Approx(0.68).margin(0.15));
  CHECK(past_user.outcome().state == TaskState::done);
}

TEST_CASE(
    "If someone stands in a doorway she takes another, or waits, and in the end says who it is") {
  const auto [other_door, ben_does, reason] =
      GENERATE(std::tuple(true, "", "reached"),
               std::tuple(false, "wait: 9, walk_to: [-2, 0, -2]", "reached"),
               std::tuple(false, "", "ben stands in the way"));
  Scenario run(fmt::format(R"(floor: [8, 8]
things:
  - {{name: west, box: [3.55, 2.4, 0.12], at: [-2.225, 1.2, 0]}}
  - {{name: east, box: [{}, 2.4, 0.12], at: [{}, 1.2, 0]}}
actors:
  - {{name: ada, at: [0, 0, 3], knows: all, do: [walk_to: [0, 0, -3]]}}
  - {{name: ben, facing: [0, 0, 3], attention: false, do: [{}]}})",
                           other_door ? 2.4 : 3.55, other_door ? 1.65 : 2.225, ben_does));
  CHECK(run_apart_m(run, "ada", "ben").first > 0.38f);
  CAPTURE(other_door, ben_does, run.outcome().reason);
  CHECK(run.outcome().reason.starts_with(reason));
}

TEST_CASE("She follows someone round corners") {
  Scenario run(R"(things: [{name: block, box: [4, 2.4, 4], at: [0, 1.2, 0]}]
actors:
  - {name: ada, at: [-3, 0, 5], do: [follow: {who: ben, seconds: 20}]}
  - {name: ben, at: [-3, 0, 3], knows: all, do: [wait: 1, walk_to: [-2.5, 0, -2.5], walk_to: [2.5, 0, -2.5], walk_to: [2.5, 0, 3]]})");
  const auto [least_m, most_m] = run_apart_m(run, "ada", "ben");
  CHECK(least_m > 0.6f);
  CHECK(most_m < 4.5f);
  CHECK((place(run, "ada") - place(run, "ben")).norm() < 2);
}

TEST_CASE("Leading someone, she waits when they lag, and gives up if they never come") {
  const bool comes = GENERATE(true, false);
  Scenario run(fmt::format(R"(floor: [8, 40]
actors:
  - {{name: ada, at: [0, 0, 8], facing: [0, 0, 10], do: [lead: {{who: ben, to: [0, 0, -10]}}]}}
  - {{name: ben, at: [0, 0, 10], walk_speed: 0.5, do: [{}]}})",
                           comes ? "follow: {who: ada, seconds: 50}" : ""));
  CHECK(run_apart_m(run, "ada", "ben").second < 9);
  CAPTURE(comes, run.outcome().reason);
  CHECK(run.outcome().reason == (comes ? "led ben there" : "ben did not come"));
  CHECK((place(run, "ben").z() < -7) == comes);
}

}  // namespace
}  // namespace umwelt
