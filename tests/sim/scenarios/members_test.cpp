#include <fmt/format.h>

#include <set>
#include <utility>

#include "perception/memory/belief.hpp"
#include "sim/members/promotions.hpp"
#include "sim/records/playback.hpp"
#include "sim/records/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/member_trial.hpp"
#include "tests/support/scratch.hpp"

using namespace umwelt;
using namespace umwelt::test;

TEST_CASE("A member's foot does not slide while it is down", "[crowd]") {
  const float speed_mps = GENERATE(0.5f, 1.36f, 2.8f);
  CAPTURE(speed_mps);
  const Treading trial = try_treading(speed_mps);
  CHECK(trial.share_down > 0.25f);
  CHECK(trial.slip_95_m < 0.0005f);
  CHECK(trial.slip_mps < 0.02f);
  CHECK(trial.lowest_hips_m > 0.72f);
  CHECK(trial.fastest_ankle_mps < 6 + 3 * speed_mps);
}

TEST_CASE("An actor knows of the members that she sees, and of no more than a few", "[crowd]") {
  Scenario run(R"(floor: [40, 20]
things: [{name: wall, box: [30, 3, 0.2], at: [0, 1.5, -6]}]
actors: [{name: ada, at: [0, 0, 3], facing: [0, 0, 0], do: [watch: {at: [0, 1.4, -2], seconds: 8}]}]
crowds:
  - {name: seen, count: 120, area: [[-18, -3], [2, 1]], goal: [[17, -3], [19, 1]]}
  - {name: hidden, count: 30, area: [[-5, -9], [5, -7]]}
)");
  std::set<std::string> ever;
  std::size_t most = 0;
  std::vector<float> errors_m;
  run.run([&] {
    const std::vector<BelievedPlace> places = run.simulation().beliefs(0);
    most = std::max(most, places.size());
    for (const BelievedPlace& place : places) {
      ever.insert(place.name);
      REQUIRE(place.name.starts_with("seen."));
      if (run.world().tick - place.sensed_at > ticks_in(0.3)) continue;
      const CrowdMember truly = (*run.world().crowd)[std::stoul(place.name.substr(5))];
      errors_m.push_back((place.position - truly.position).norm());
    }
  });
  std::ranges::sort(errors_m);
  CAPTURE(most, ever.size());
  CHECK(errors_m[errors_m.size() / 2] < 0.15f);
  CHECK(ever.size() > most + 10);
  CHECK(most < 60);
  CHECK(run.event("ada", "saw", *ever.begin()) != nullptr);
}

TEST_CASE("An actor crosses a stream of members without running into any", "[crowd]") {
  const auto seed = GENERATE(1U, 2U);
  Scenario run(street(seed,
                      "actors: [{name: ada, at: [0, 0, 0], facing: [-5, 0, 0], do: "
                      "[walk_to: [-12, 0, 0]]}]"));
  float nearest_m = 9;
  run.run([&] {
    for (std::size_t i = 0; i < run.world().crowd->size(); ++i) {
      if (const CrowdMember one = (*run.world().crowd)[i]; one.present())
        nearest_m =
            std::min(nearest_m, (one.position - run.world().people[0].ground.position).norm());
    }
  });
  CHECK(run.outcome().state == TaskState::done);
  CHECK(run.world().tick < ticks_in(16));
  CHECK(nearest_m > 0.42f);
}

TEST_CASE("Smoke hides what clear air shows", "[crowd]") {
  const auto last_sees_bo = [](std::string_view smoke) {
    Scenario run(fmt::format(R"(floor: [10, 16]
actors:
  - {{name: ada, at: [0, 0, 4], facing: [0, 0, 0], do: [watch: {{at: [0, 1.4, -4], seconds: 5}}]}}
  - {{name: bo, at: [0, 0, -4], senses: {{vision: false}}}}
{})",
                             smoke));
    run.run();
    REQUIRE(run.event("ada", "saw", "bo") != nullptr);
    const Track* bo = run.simulation().belief(0).find("bo");
    REQUIRE(bo != nullptr);  // Not to see him is not to see that he has gone.
    return seconds_at(bo->sensed_at);
  };
  CHECK(last_sees_bo("") > 4.5);
  CHECK(last_sees_bo("smoke: [{at: [0, 0, 0], rate: 20}]") < 3);
}

TEST_CASE("Members near the user become actors and members again, with no jump", "[crowd]") {
  Scenario run(street(1, "user: {at: [0, 0, 1.8], facing: [-4, 0, 0]}"));
  std::map<std::string, Pose> before = members_of(run.world());
  std::map<std::string, Pose> earlier = before;
  std::set<std::string> played;
  int changes = 0;
  float hardest_jolt_m = 0;
  while (run.world().crowd->will_empty) {
    REQUIRE(run.world().tick < ticks_in(40));
    const Snapshot last = run.world();
    run.step();
    REQUIRE(count_in_full(run.world()) <= most_near_the_user);
    const std::map<std::string, Pose> now = members_of(run.world());
    for (const auto& [name, pose] : now) {
      const PersonState* actor = run.world().person(name);
      if ((actor != nullptr) == (last.person(name) != nullptr)) continue;
      played.insert(name);
      ++changes;
      // How far each joint is from where its motion would have taken it.
      for (int i = 0; i < joint_count; ++i) {
        // A knee that is nearly straight moves sharply in any stride.
        if (joint_at(i) == joint(left, Limb::lower_leg) ||
            joint_at(i) == joint(right, Limb::lower_leg))
          continue;
        const Vec3 expected =
            2 * before[name].joints[i].position - earlier[name].joints[i].position;
        hardest_jolt_m = std::max(hardest_jolt_m, (pose.joints[i].position - expected).norm());
      }
    }
    earlier = std::exchange(before, now);
  }
  CHECK(played.size() >= 5);
  CHECK(changes == 2 * std::ssize(played));
  CHECK(hardest_jolt_m < 0.035f);  // A swinging foot goes further in a tick.
}

TEST_CASE("A member takes what is held out to her, and leaves with it", "[crowd]") {
  // Now and then two grasp it at once, and both let go.
  int carried_off = 0;
  for (const unsigned seed : {1U, 2U, 3U, 4U}) {
    CAPTURE(seed);
    Scenario run(street(seed, giver));
    while (run.world().crowd->will_empty && run.world().tick < ticks_in(40)) run.step();
    const auto left_with = std::ranges::find(run.events(), "left_with", &Event::kind);
    if (left_with == run.events().end()) continue;
    ++carried_off;
    CHECK(left_with->actor.starts_with("east."));
    CHECK(run.event(left_with->actor, "saw", "mug")->tick <
          run.event(left_with->actor, "grasped", "mug")->tick);
    CHECK(run.world().thing("mug") == nullptr);
    CHECK(count_in_full(run.world()) == 0);
  }
  CHECK(carried_off >= 3);
}

TEST_CASE("A member in full goes by what she has sensed", "[crowd]") {
  // Behind the wall, the other is neither seen nor heard.
  const auto path = [](std::string_view other) {
    Scenario run(fmt::format(R"(floor: [20, 10]
things: [{{name: wall, box: [16, 3, 0.2], at: [0, 1.5, -0.6]}}]
crowds: [{{name: one, count: 1, detail: full, area: [[-4, 0], [-3.9, 0.1]], goal: [[4, -0.3], [5, 0.4]]}}]
passers_by: [{{name: other, path: [{}]}}]
)",
                             other));
    std::vector<Vec3> places;
    while (run.world().crowd->will_empty && run.world().tick < ticks_in(20)) {
      run.step();
      if (const PersonState* her = run.world().person("one.0"))
        places.push_back(her->ground.position);
    }
    REQUIRE(!run.world().crowd->will_empty);
    return places;
  };
  const std::vector<Vec3> alone = path("[0, 0, -4]");
  CHECK(alone.size() > 400);
  CHECK(path("[0, 0, -0.9]") == alone);
  CHECK(path("[0, 0, 0.1]") != alone);
}

TEST_CASE("Members in full get through a door both ways", "[crowd]") {
  Scenario run(R"(floor: [8, 14]
things:
  - {name: west, box: [3.4, 2.4, 0.12], at: [-2.3, 1.2, 0]}
  - {name: east, box: [3.4, 2.4, 0.12], at: [2.3, 1.2, 0]}
crowds:
  - {name: in, count: 3, detail: full, area: [[-2, 2], [2, 4]], goal: [[-2, -6], [2, -5]]}
  - {name: out, count: 3, detail: full, area: [[-2, -4], [2, -2]], goal: [[-2, 5], [2, 6]]}
)");
  run.step();
  CHECK(count_in_full(run.world()) == 6);
  while (run.world().crowd->will_empty && run.world().tick < ticks_in(40)) run.step();
  CHECK(run.world().tick < ticks_in(25));
  CHECK(run.world().people.empty());
}

TEST_CASE("A crowd is played back as it was, and is the same on any number of threads", "[crowd]") {
  const Scratch scratch;
  const Scene scene = parse_scene(street(1, giver));
  Simulation simulation(scene, 2);
  auto user = scripted_user(simulation.scene(), simulation.snapshot());
  Run run(std::move(simulation), std::move(user), {ticks_in(8), scratch.path()});
  std::vector<Snapshot> history;
  for (; !run.is_over(); history.push_back(run.snapshot())) run.step({});
  run.end("finished");
  Scenario again(scene);
  again.run_for(8);
  CHECK(again.simulation().hash() == run.simulation()->hash());

  Playback playback(scene, scratch.path() / "poses.bin");
  std::vector<float> errors_m;
  for (const Snapshot& truly : history) {
    playback.step({});
    if (truly.tick % 3 != 0) continue;
    REQUIRE(count_in_full(playback.snapshot()) == count_in_full(truly));
    const std::map<std::string, Pose> shown = members_of(playback.snapshot());
    for (const auto& [name, pose] : members_of(truly)) {
      REQUIRE(horizontal(shown.at(name)[Joint::head].position - pose[Joint::head].position).norm() <
              0.08f);
      const Joint foot = joint(left, Limb::foot);
      errors_m.push_back((shown.at(name)[foot].position - pose[foot].position).norm());
    }
  }
  std::ranges::sort(errors_m);
  CHECK(errors_m[errors_m.size() / 2] < 0.01f);
}
