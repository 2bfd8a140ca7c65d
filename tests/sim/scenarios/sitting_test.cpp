#include "actors/motion/whole_body_ik.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sitting_trial.hpp"
#include "tests/support/test_data.hpp"

namespace umwelt {
namespace {

using namespace test;

void check_sat_cleanly(const SittingTrial& trial) {
  CAPTURE(trial.reason);
  CHECK(trial.all_done);
  CHECK(trial.seated_s > 1.9);
  CHECK(trial.deepest_m < 0.035f);
  CHECK(trial.highest_m < 0.005f);
  CHECK(trial.foot_slip_m < 0.01f);
  CHECK(trial.ground_rise_m < 0.01f);
  CHECK(trial.longest_step_m < 0.05f);
  CHECK(trial.sharpest_step_m < 0.012f);
}

/// Ada stands 1.5 m before whatever is at the origin.
std::string before(const std::string& things, const std::string& task,
                   const std::string& rest = "") {
  return fmt::format(R"(format: 1
floor: [5, 5]
things: [{}]
actors: [{{name: ada, at: [0, 1.5], facing: [0, 0], do: [{}]}}]
{}
)",
                     things, task, rest);
}

const std::string bench = "{name: bench, box: [1.4, 0.45, 0.45], at: [0, 0.225, 0]}";

const PersonState& ada_in(const Scenario& run) { return run.world().people.front(); }

void run_until_seated(Scenario& run) {
  while (!run.ended() && !run.simulation().reason(0).starts_with("sitting on")) run.step();
  REQUIRE(!run.ended());
}

}  // namespace

TEST_CASE("She finds a seat by sight, is borne by it, and walks on", "[sitting]") {
  const auto [seat, seed] = GENERATE(table<std::string, std::uint64_t>({{box_seat(0.33f), 1},
                                                                        {box_seat(0.45f), 2},
                                                                        {box_seat(0.6f), 3},
                                                                        {"prop: armchair", 4},
                                                                        {"prop: sofa", 5}}));
  CAPTURE(seat);
  check_sat_cleanly(try_sitting(sitting_scene(seat, seed)));
}

TEST_CASE("She sits on the scanned couch of a real room", "[sitting]") {
  const auto room = data_file("places/rooms/living_room.json");
  if (!room) return;
  const SittingTrial trial = try_sitting(sitting_in_room(*room, 1.7f));
  check_sat_cleanly(trial);
  CHECK(trial.reason == "sat on couch");
}

TEST_CASE("Her weight stays by her feet until the seat has it", "[sitting]") {
  Scenario run(before(bench, "sit: {on: bench, seconds: 1}"));
  float furthest_m = 0;
  float lowest_m = 1;
  run.run([&] {
    const PersonState& ada = ada_in(run);
    const float over_m = between_hips(ada.pose).y() - 0.45f;
    lowest_m = std::min(lowest_m, over_m);
    if (over_m > 0.15f && over_m < 0.4f)
      furthest_m =
          std::max(furthest_m, std::abs((ada.ground.inverse() * centre_of_mass(ada.pose)).z()));
  });
  CHECK(lowest_m == Approx(0.08).margin(0.02));
  CHECK(furthest_m < 0.12f);
}

TEST_CASE("She leans back only where there is a back", "[sitting]") {
  const auto recline_deg = [](const std::string& things) {
    Scenario run(before(things, "sit"));
    run_until_seated(run);
    run.run_for(2);
    const PersonState& ada = ada_in(run);
    const Vec3 trunk =
        ada.ground.rotation.conjugate() * (ada.pose[Joint::neck].position - between_hips(ada.pose));
    return degrees(std::atan2(trunk.z(), trunk.y()));
  };
  CHECK(std::abs(recline_deg(bench)) < 8);
  CHECK(recline_deg("{name: seat, box: [1.4, 0.45, 0.6], at: [0, 0.225, 0]},"
                    "{name: back, box: [1.4, 1.1, 0.1], at: [0, 0.55, -0.3]}") > 12);
}

TEST_CASE("She says why she cannot sit", "[sitting]") {
  const auto [things, task, reason] = GENERATE(table<std::string, std::string, std::string>({
      {"{name: it, box: [1, 0.2, 1], at: [0, 0.1, 0]}", "sit: it", "it is too low to sit on"},
      {"{name: it, box: [1, 1.1, 1], at: [0, 0.55, 0]}", "sit: it", "it is too high to sit on"},
      {"{name: it, box: [1, 0.45, 0.05], at: [0, 0.225, 0]}", "sit: it",
       "it has no level place big enough to sit on"},
      {"{name: it, box: [0.45, 0.45, 0.45], at: [0, 0.225, 0]},"
       "{name: mug, prop: mug, mass: 0.2, rests_on: it}",
       "sit: it", "it is taken: mug lies on it"},
      {"{name: it, prop: table}", "sit", "found nothing to sit on"},
  }));
  Scenario run(before(things, task));
  run.run();
  CHECK(run.outcome().state == TaskState::failed);
  CHECK(run.outcome().reason == reason);
}

TEST_CASE("Two who make for one bench sit side by side", "[sitting]") {
  Scenario run(fmt::format(R"(format: 1
things: [{}]
actors:
  - {{name: ada, at: [0.3, 2.2], facing: [0, 0], do: [sit: bench]}}
  - {{name: ben, at: [-0.3, 1.6], facing: [0, 0], do: [sit: bench]}}
)",
                           bench));
  run_until_seated(run);
  const Vec3 ada = between_hips(ada_in(run).pose);
  const Vec3 ben = between_hips(run.world().person("ben")->pose);
  CHECK(std::max(ada.y(), ben.y()) < 0.55f);
  CHECK((ada - ben).norm() > 0.5f);
}

TEST_CASE("A seat that is taken away behind her back lets her fall", "[sitting]") {
  const std::string task = "sit: {on: bench, seconds: 5}";
  Scenario undisturbed(before(bench, task));
  run_until_seated(undisturbed);
  const double lowering_s = seconds_at(undisturbed.world().tick) - 1.2;

  Scenario run(
      before(bench, task, fmt::format("timeline: [{{time: {}, remove: bench}}]", lowering_s)));
  run.run();
  CHECK(run.event("ada", "fell", "balance") != nullptr);
  CHECK(run.outcome().state == TaskState::failed);
  CHECK(ada_in(run).balance == Balance::steady);
}

TEST_CASE("Seated, she returns a wave, and gets up when she is beckoned", "[sitting]") {
  Scenario run(before(bench, "sit: {on: bench, seconds: 60}", R"(user:
  at: [0.8, 2.3]
  facing: [0, 0]
  do: [wait: 9, gesture: {make: wave, at: ada}, wait: 4, gesture: {make: beckon, at: ada}])"));
  bool waved_seated = false;
  run.run([&] {
    const Pose& pose = ada_in(run).pose;
    waved_seated |=
        between_hips(pose).y() < 0.56f && pose[joint(right, Limb::hand)].position.y() >
                                              pose[joint(right, Limb::upper_arm)].position.y();
  });
  CHECK(waved_seated);
  CHECK(run.outcome().reason == "sat on bench until she was called away");
}

}  // namespace umwelt
