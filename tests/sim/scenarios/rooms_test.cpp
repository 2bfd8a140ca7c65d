#include "assets/ply.hpp"
#include "perception/percepts.hpp"
#include "tests/support/room_trial.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/test_data.hpp"
#include "tests/support/toy_room.hpp"

namespace umwelt::test {
namespace {

/// The sofa stands across the room, with its back to the far end.
std::string sofa_room(float height_m) {
  return fmt::format(R"(room:
  size: [5, 6]
  pieces: [{{label: couch, box: [2.2, {}, 0.9], at: [0, -1], facing: [0, 3]}}]
)",
                     height_m);
}

bool is_all_done(const Scenario& run) {
  return std::ranges::all_of(run.simulation().outcomes(), [](const TaskOutcome& outcome) {
    UNSCOPED_INFO(outcome.task << ": " << outcome.reason);
    return outcome.state == TaskState::done;
  });
}

/// Of the first actor's ground over where it began, until the end or for `seconds`.
float highest_rise_m(Scenario& run, float seconds = 60) {
  const auto ground_y = [&] { return run.world().people[0].ground.position.y(); };
  const float floor_y = ground_y();
  float rise_m = 0;
  while (!run.ended() && run.world().tick < ticks_in(seconds)) {
    run.step();
    rise_m = std::max(rise_m, ground_y() - floor_y);
  }
  return rise_m;
}

TEST_CASE("She sits on a couch with her feet on the floor, and not on its back") {
  Scenario run(R"(room: {size: [5, 5], pieces: [{label: couch, box: [2, 0.85, 0.9], at: [0, -2]}]}
actors: [{name: ada, at: [0, 1], do: [sit: {on: couch, seconds: 1}]}])");
  CHECK(highest_rise_m(run) < 0.05f);
  CHECK(run.outcome().reason == "sat on couch");
}

TEST_CASE("She climbs over no table to get to someone, or to see the sights") {
  Scenario run(R"(room:
  size: [2, 7]
  pieces:
    - {label: table, box: [1.96, 0.7, 1.4], at: [0, 0]}
    - {label: plant, box: [0.4, 0.9, 0.4], at: [0.6, -3.2]}
actors: [{name: ada, at: [0, 2], facing: [0, 0], do: [look_round: 9, walk_to: user]}]
user: {at: [-0.4, -2.5]})");
  CHECK(highest_rise_m(run) < 0.05f);
  CHECK(run.event("ada", "failed", "walk_to") != nullptr);
}

TEST_CASE("She loses a user who crouches behind the sofa, and sees them when they stand") {
  Scenario run(sofa_room(0.9f) +
               R"(actors: [{name: ada, at: [0, 2.4], do: [watch: {at: [0, 0.8, -1.7], seconds: 9}]}]
user: {at: [0, -1.75], facing: [3, -1.75], do: [wait: 1, crouch: 4]})");
  const auto sightings = [&] {
    return std::ranges::count_if(run.events(), [](const Event& event) {
      return event.kind == "saw" && event.what == "user";
    });
  };
  run.run_for(5);
  CHECK(sightings() == 1);
  REQUIRE(run.event("ada", "lost", "user") != nullptr);
  CHECK(run.simulation().beliefs(0).empty());
  run.run_for(2);
  CHECK(sightings() == 2);
}

TEST_CASE("She counts blind, and finds the user only once she has got round the sofa") {
  Scenario run(
      sofa_room(1.05f) +
      R"(actors: [{name: ada, at: [0, 2.2], facing: [0, 0], do: [hide_and_seek: {with: user, count: 9}]}]
user: {at: [1.2, 1], facing: [0, 2.2], do: [hide_and_seek: {with: ada, as: hider, count: 9}]})");
  run.run_for(1);
  const Tick last_look = run.simulation().glance(0).tick;
  run.run_for(7.9);
  CHECK(run.simulation().glance(0).tick == last_look);
  const Pose& ada = run.world().people[0].pose;
  for (const Side side : sides)
    CHECK((ada[joint(side, middle_finger, 0)].position - between_eyes(ada).position).norm() <
          0.13f);
  CHECK(run.world().user()->ground.position.z() < -1.4f);
  CHECK(run.world().user()->pose[Joint::head].position.y() < 0.85f);

  run.run();
  CHECK(run.outcome().reason == "found user");
  CHECK(run.world().people[0].ground.position.z() < 1);
  run.run_for(4);
  const Event* ending = run.event("user", "done", "hide_and_seek");
  REQUIRE(ending != nullptr);
  CHECK(std::get<std::string>(ending->details.at(0).second) == "was found by ada");
}

TEST_CASE("Where nothing is tall enough to stand behind, she hides by crouching") {
  Scenario run(
      sofa_room(1.05f) +
      R"(actors: [{name: ada, at: [1, 1], facing: [0, 2.5], do: [hide: {from: user, seconds: 3}]}]
user: {at: [0, 2.5], facing: [0, 0]})");
  Pose ada;
  run.run([&] {
    if (!run.ended()) ada = run.world().people[0].pose;
  });
  CHECK(run.outcome().reason == "stayed hidden from user");
  const ThingState& couch = *run.world().thing("couch");
  const Vec3 eyes = couch.pose.inverse() * between_eyes(run.world().user()->pose).position;
  for (const Transform& part : ada.joints) {
    const Vec3 way = couch.pose.inverse() * part.position - eyes;
    REQUIRE(couch.thing->shape->cast(eyes, way.normalized(), way.norm()));
  }
}

TEST_CASE("She does not wait for ever for a user who only stands near a gap") {
  Scenario run(R"(room:
  size: [3, 7]
  pieces:
    - {label: storage, box: [1.05, 1.1, 0.5], at: [-0.975, 0]}
    - {label: storage, box: [1.05, 1.1, 0.5], at: [0.975, 0]}
actors: [{name: ada, at: [0, 2], facing: [0, 0], do: [walk_to: [-1, 0, -3]]}]
user: {at: [0.4, -1.15], facing: [0, 2]})");
  bool gave_way = false;
  run.run([&] { gave_way = gave_way || run.simulation().reason(0).starts_with("letting user"); });
  CHECK(gave_way);
  CHECK(run.outcome().state == TaskState::done);
}

TEST_CASE("A visit goes through in a bare little room") {
  Scenario run(load_scene("visit", {{"room={size: [2.2, 2.6]}"}}));
  run.run();
  CHECK(is_all_done(run));
}

TEST_CASE("On a visit to a scan with no labels, the mug ends up on the table") {
  Scratch folder;
  const auto scan = folder.write("scan.ply", to_ply(toy_scan(), {}));
  Scenario run(load_scene("visit", {{"room=" + scan.string()}}));
  while (run.event("ada", "done", "fetch") == nullptr && run.world().tick < ticks_in(60))
    run.step();
  const Vec3 mug = run.world().thing("mug")->centre();
  CHECK(Box(Vec3(-1.6f, 1.05f, -1.9f), Vec3(-0.4f, 1.15f, -1.1f)).contains(mug));
}

TEST_CASE("In a Quest's room she reaches the furniture, and misses who is behind it", "[data]") {
  const auto file = data_file("places/rooms/meeting_room.json");
  if (!file) return;
  const RoomTrials room(*file);
  const auto table = std::ranges::find(room.furniture(), "table", &RoomTrials::Furniture::name);
  REQUIRE(room.is_reachable(*table));
  for (const RoomTrials::Furniture& goal : std::span(room.furniture()).first(2)) {
    const ReachTrial trial = room.try_reaching(goal, room.starts(2).back(), false);
    CAPTURE(goal.name, trial.reason, trial.gap_m);
    CHECK(trial.reached);
    CHECK(trial.crossings == 0);
  }
  int hidden = 0;
  for (const Hideaway& hideaway : room.hideaways(*table, 1.75f, 3)) {
    const HidingTrial trial = room.try_hiding(hideaway);
    hidden += trial.was_hidden ? 1 : 0;
    CHECK_FALSE((trial.was_hidden && trial.seen_hidden));
    CHECK(trial.seen_standing);
  }
  CHECK(hidden > 0);
}

}  // namespace
}  // namespace umwelt::test
