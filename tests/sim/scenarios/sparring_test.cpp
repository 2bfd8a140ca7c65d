#include <set>

#include "actors/intent.hpp"
#include "perception/percepts.hpp"
#include "tests/support/bout_trial.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/tracked_user.hpp"

using namespace umwelt;
using namespace umwelt::test;

namespace {

TrackedUser challenged() {
  return TrackedUser(
      "actors: [{name: ada, at: [0, 0, -1.6], facing: [0, 0, 0], knows: all,\n"
      "          do: [spar: {with: user, aggression: 0}]}]\n");
}

void raise_guard(TrackedUser& user) {
  const auto fist = [](Side side) {
    return HandGoal{side,
                    {0.12f * sign(side), 1.48f, -0.22f},
                    1,
                    about_x(radians(70)) * about_z(-sign(side) * pi / 2)};
  };
  user.move({fist(left), fist(right)}, 0.5);
  user.move({fist(left), fist(right)}, 2);
}

void lower_hands(TrackedUser& user, double seconds) {
  const auto hand = [](Side side) {
    return HandGoal{side,
                    {0.24f * sign(side), 0.78f, 0},
                    0.3f,
                    about_x(-pi / 2) * about_z(-sign(side) * pi / 2)};
  };
  user.move({hand(left), hand(right)}, 0.5);
  user.move({hand(left), hand(right)}, seconds);
}

}  // namespace

TEST_CASE("A raised guard starts a bout, in which she looks 60 times a second") {
  TrackedUser user = challenged();
  lower_hands(user, 4);
  CHECK(user.run.world().bouts.empty());
  raise_guard(user);
  REQUIRE(user.run.event("ada", "round", "user") != nullptr);
  int glances = 0;
  user.run.simulation().observe_percepts(
      [&](std::size_t, const Percepts& percepts, const Feeling&) {
        glances += percepts.glance ? 1 : 0;
      });
  for (int tick = 0; tick < ticks_per_second; ++tick) user.step();
  CHECK(glances == 60);

  SECTION("Dropped hands end it") {
    lower_hands(user, 7);
    CHECK(user.run.outcome().reason == "user dropped their hands");
  }
  SECTION("A raised palm ends it") {
    const HandGoal palm{right, {0.2f, 1.5f, -0.56f}, -0.1f, about_x(radians(80))};
    user.move(palm, 0.7);
    user.move(palm, 4);
    CHECK(user.run.outcome().reason == "user signed to stop");
  }
  CHECK(user.run.world().bouts.at(0).phase == Bout::Phase::over);
}

TEST_CASE("Her defence falls with a slow reaction, a narrow view and a feint") {
  constexpr int punches = 30;
  const int usual = punches_stopped({}, punches);
  CHECK(usual >= 21);
  CHECK(punches_stopped({.reaction_s = 0.45f}, punches) <= usual - 6);
  CHECK(punches_stopped({.fov_deg = 10}, punches) <= usual - 6);
  CHECK(punches_stopped({.feints = true}, punches) < usual);
}

TEST_CASE("Too slow to see it coming, she still learns to stop a punch that is always the same") {
  const Drill drill{.reaction_s = 0.6f,
                    .always = Attack{.strike = Strike::straight, .side = right}};
  Scenario run(drill.scene());
  Puncher puncher(drill, run);
  std::array<int, 2> landed{};
  for (int punch = 0; punch < 12; ++punch) landed[punch < 4 ? 0 : 1] += puncher.punch() ? 1 : 0;
  CHECK(landed[0] >= 3);
  CHECK(landed[1] <= 4);
}

TEST_CASE("Two actors box: each blow is wound up for 300 ms, and the board counts what lands") {
  Scenario run(load_scene("sparring_actors", {.overrides = {"actors.ada.do.0.spar.rounds=1",
                                                            "actors.ben.do.0.spar.rounds=1"}}));
  std::set<Strike> thrown;
  int scoring = 0;
  float widest_m = 0;
  run.run([&] {
    const Snapshot& world = run.world();
    for (std::size_t actor = 0; actor < 2; ++actor) {
      const std::optional<Fighting>& fighting = run.simulation().intent(actor).fighting;
      if (!fighting || !fighting->attack) continue;
      REQUIRE(fighting->attack->wind_up_s >= 0.3f);
      thrown.insert(fighting->attack->strike);
      widest_m = std::max(
          widest_m, (world.people[0].ground.position - world.people[1].ground.position).norm());
    }
    for (const Blow& blow : world.blows) {
      const bool in_round = !world.bouts.empty() && world.bouts[0].phase == Bout::Phase::round;
      scoring +=
          in_round && blow.tick == world.tick && !blow.blocked && blow.part <= Joint::head ? 1 : 0;
    }
  });
  CHECK(run.outcome().reason == "went the distance with ben");
  CHECK(thrown.size() >= 2);
  CHECK(widest_m < 2);
  CHECK(scoring > 0);
  CHECK(run.world().bouts.at(0).hits[0] + run.world().bouts.at(0).hits[1] == scoring);
}

TEST_CASE("She keeps inside the play area, however she is pressed, and off a wall") {
  Drill drill;
  const std::string room = GENERATE("user.play_area=[2, 3.4]",
                                    "things=[{name: wall, box: [9, 2, 0.2], at: [0, 1, 0.9]}]");
  Scenario run(parse_scene(drill.scene(), ".", {.overrides = {room}}));
  Box been;
  run.simulation().observe_percepts([&](std::size_t, const Percepts&, const Feeling& feeling) {
    been.extend(feeling.ground.position);
  });
  Puncher puncher(drill, run);
  for (int punch = 0; punch < 10; ++punch) puncher.punch();
  CHECK(been.max().z() < (room.starts_with("user") ? 0.3f : 0.6f));
  if (room.starts_with("user")) CHECK(std::max(been.max().x(), -been.min().x()) < 0.9f);
}
