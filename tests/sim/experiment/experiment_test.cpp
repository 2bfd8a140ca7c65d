#include "sim/experiment/experiment.hpp"

#include <fmt/format.h>

#include <numeric>

#include "assets/user_file.hpp"
#include "sim/experiment/meter.hpp"
#include "sim/experiment/results.hpp"
#include "sim/experiment/statistics.hpp"
#include "sim/experiment/sweep.hpp"
#include "sim/experiment/trial.hpp"
#include "tests/support/refusal.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {
namespace {

/// An experiment on a scene, both in a folder of their own.
struct Lab {
  Lab(std::string_view scene, std::string_view rest) {
    folder.write("scenes/scene.yaml", scene);
    experiment = load_experiment(
        folder.write("study.yaml", fmt::format("scene: scenes/scene.yaml\n{}", rest)).string());
  }

  [[nodiscard]] std::filesystem::path out() const { return folder.path() / "out"; }
  [[nodiscard]] std::vector<Row> run(int jobs = 1) const {
    prepare_folder(experiment, out());
    sweep(experiment, unfinished_trials(experiment, out()), out(), {.jobs = jobs});
    return gather(experiment, out());
  }

  Scratch folder;
  Experiment experiment;
};

constexpr std::string_view walled_off = R"(
floor: [10, 10]
things:
  - {name: wall, box: [3, 2, 0.1], at: [0, 1, 0]}
  - {name: stand, box: [0.3, 0.9, 0.3], at: [0, 0.45, -2.5]}
  - {name: mug, cylinder: [0.04, 0.1], mass: 0.2, rests_on: stand}
actors:
  - {name: ada, at: [0, 0, 1.5], knows: all, do: [walk_to: [0, 0, -1.5]]}
)";

double number_in(const Row& row, std::string_view column) {
  CAPTURE(column);
  const std::optional<double> number = row.number(column);
  REQUIRE(number);
  return number.value_or(0);
}

bool is_near(double value, double expected, double within) {
  return std::abs(value - expected) <= within;
}

TEST_CASE("Trials are every level of every factor with every seed", "[experiment]") {
  const Lab lab(walled_off, R"(
seeds: [7, 3]
set: {actors.ada.height: 1.6}
factors:
  actors.ada.senses: [{vision: {fov: 60}, hearing: false}, false]
  things.wall.colour: ["#ff0000"]
  layout:
    open: {things.wall: null}
    moved: {things.wall.at: [1, 1, 0], actors.ada.reaction: 0.5}
)");
  REQUIRE(count_trials(lab.experiment) == 8);
  const Trial first = trial_at(lab.experiment, 0);
  CHECK(to_csv(std::array{describe(first), describe(trial_at(lab.experiment, 7))}) ==
        "trial,actors.ada.senses,things.wall.colour,layout,seed\n"
        "1,\"{vision: {fov: 60}, hearing: false}\",#ff0000,open,7\n"
        "8,false,#ff0000,moved,3\n");

  const Scene open = load_trial_scene(lab.experiment, first);
  CHECK(open.seed == 7);
  CHECK(open.things.size() == 3);
  CHECK(open.actors[0].appearance.height_m == 1.6f);
  CHECK(open.actors[0].senses.vision.value_or(VisionParams{}).fov_rad == radians(60));
  const Scene moved = load_trial_scene(lab.experiment, trial_at(lab.experiment, 3));
  CHECK(moved.things[1].pose.position.x() == 1);
  CHECK(moved.actors[0].reaction_s == 0.5f);
  CHECK(!moved.actors[0].senses.vision);
}

TEST_CASE("A mistake in an experiment is refused by its line, before any trial", "[experiment]") {
  const std::string ten = ": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"seds: 3", "study.yaml:2: unknown key `seds`; did you mean `seeds`?"},
      {"format: 2", "study.yaml:2: this program reads experiments of format 1"},
      {"seeds: 0", "study.yaml:2: `seeds` must be a whole number from 1"},
      {"seeds: [1, 1]", "the seed 1 is given twice"},
      {"factors: {floor: []}", "`floor` must be a list of values, or named levels"},
      {"factors: {seed: [1, 2]}", "give seeds with `seeds`"},
      {"factors: {hash: {a: {}}}", "have a column `hash` already"},
      {"factors: {a=b: [1]}", "`a=b` is no path of keys"},
      {"factors:\n  actors.ada.reaction:\n    - 0.1\n    - 99", "study.yaml:5: `reaction` must be"},
      {"factors:\n  actors.eda.reaction: [1]", "study.yaml:3: `actors` has no item `eda`"},
      {"factors:\n  things.stand: [null]", "study.yaml:1: with things.stand null, seed 0, the"},
      {"factors:\n  a" + ten + "  b" + ten + "  c" + ten + "  d" + ten,
       "study.yaml:6: this makes over the limit of 1000 conditions"},
      {"seeds: 20000\nfactors:\n  a" + ten, "over the limit of 100000 trials"},
      {"focus: {who: ben}", "study.yaml:2: the scene has no actor or user `ben`"},
      {"focus: {task: fetch}", "ada has no task `fetch`"},
      {"report: {measures: [time]}", "did you mean `time_s`?"},
  };
  for (const auto& mistake : cases) {
    CAPTURE(mistake.first);
    check_refused([&] { return Lab(walled_off, mistake.first).run(); }, mistake.second);
  }
  const Lab late(walled_off, "factors: {actors.ada.reaction: [0.1, 99]}");
  CHECK_THROWS_AS(late.run(), InputError);
  CHECK(!std::filesystem::exists(late.out()));
}

TEST_CASE("The scenes of every shipped study load", "[experiment]") {
  REQUIRE(!shipped_studies().empty());
  for (const std::string_view name : shipped_studies()) {
    const Experiment study = load_experiment(std::string(name));
    for (const std::size_t index : {std::size_t{0}, count_trials(study) - 1})
      CHECK(focus_in(load_trial_scene(study, trial_at(study, index)), study.focus).who == "ada");
  }
}

TEST_CASE("A trial is the same alone, after others and beside them", "[experiment]") {
  constexpr std::string_view study =
      "seconds: 1.5\nseeds: 2\nfactors: {actors.ada.reaction: [0, 0.3]}";
  const Lab lab(walled_off, study);
  const std::vector<Row> in_turn = lab.run(1);
  REQUIRE(in_turn.size() == 4);
  CHECK(to_csv(Lab(walled_off, study).run(3)) == to_csv(in_turn));
  CHECK(in_turn[2].text("hash") != in_turn[3].text("hash"));

  const Row alone =
      run_trial(lab.experiment, trial_at(lab.experiment, 3), lab.folder.path() / "alone")
          .value_or(Row{});
  CHECK(alone.text("hash") == in_turn[3].text("hash"));
}

TEST_CASE("A folder resumes its own experiment, and refuses another", "[experiment]") {
  Lab lab(walled_off, "seconds: 0.3\nseeds: 3");
  const std::string whole = to_csv(lab.run());
  lab.folder.write("out/trial_0002/result.json", R"({"format": 1, "cel)");
  lab.folder.write("out/trial_0002/notes.txt", "mine");
  CHECK(unfinished_trials(lab.experiment, lab.out()) == std::vector<std::size_t>{1});
  lab.experiment.title = "A title changes no result";
  CHECK(to_csv(lab.run()) == whole);
  CHECK(read_user_file(lab.out() / "trial_0002/notes.txt") == "mine");

  Experiment longer = lab.experiment;
  longer.seconds = 0.4;
  check_refused([&] { return prepare_folder(longer, lab.out()); }, "a different experiment");
  lab.folder.write("scenes/scene.yaml", fmt::format("{}background_noise: 50\n", walled_off));
  check_refused([&] { return lab.run(); }, "a different experiment");
  check_refused([&] { return prepare_folder(longer, lab.out() / "trial_0001"); }, "summary.json");
}

TEST_CASE("A path's efficiency allows for walls, and not for wandering", "[experiment]") {
  const Lab lab(walled_off, R"(
factors:
  case:
    knows: {}
    fails: {actors.ada.do: [wait: 0.2, fetch: wall]}
    blunders: {actors.ada.knows: [], things.wall.material: glass}
seconds: 30
set: {actors.ada.senses.vision.size: [48, 36]}
)");
  const std::vector<Row> rows = lab.run(2);
  // Two tangents to a circle of 0.2 m round each of the wall's corners, and the arcs between.
  constexpr double round_the_wall_m = 4.63;
  for (const Row& row : {rows[0], rows[2]}) {
    CHECK(row.text("success") == "1");
    CHECK(is_near(number_in(row, "path_m") * number_in(row, "path_efficiency"), round_the_wall_m,
                  0.25));
  }
  CHECK(number_in(rows[0], "path_efficiency") > 0.85);
  CHECK(number_in(rows[2], "path_efficiency") < number_in(rows[0], "path_efficiency") - 0.05);
  CHECK(number_in(rows[0], "time_s") > number_in(rows[0], "path_m") / 1.3);
  CHECK(rows[1].text("success") == "0");
  CHECK(rows[1].text("time_s").empty());
  CHECK(rows[1].text("path_efficiency").empty());

  const GroundPlan plan = saved_plan(lab.out() / "trial_0001");
  double area_m2 = 0;
  for (const GroundPlan::Block& block : plan.obstacles) area_m2 += block[2] * block[3];
  CHECK(is_near(area_m2, 3 * 0.1 + 0.3 * 0.3, 0.12));
  CHECK((plan.paths.at(0).points.back() - Vec2(0, -1.5f)).norm() < 0.25f);
}

TEST_CASE("Belief error is how far a thing went unseen, from the task's start", "[experiment]") {
  const Lab lab(walled_off, R"(
set:
  actors.ada.knows: [wall, mug]
  actors.ada.do: [wait: 1, watch: {at: wall, seconds: 1}]
  timeline: [{time: 0.3, move: mug, to: [1, 0.05, -2.5]}]
factors: {actors.ada.senses.omniscient: [false, true]}
focus: {task: watch, target: mug}
)");
  const std::vector<Row> rows = lab.run();
  CHECK(is_near(number_in(rows[0], "start_belief_error_m"), std::hypot(1, 0.9), 0.02));
  CHECK(is_near(number_in(rows[0], "belief_error_m"), std::hypot(1, 0.9), 0.02));
  CHECK(is_near(number_in(rows[0], "time_s"), 1, 0.05));
  CHECK(rows[0].text("first_sighting_s").empty());
  CHECK_FALSE(rows[0].has_omniscient());
  CHECK(number_in(rows[1], "belief_error_m") < 0.02);
  CHECK(number_in(rows[1], "first_sighting_s") == 0);
  CHECK(rows[1].has_omniscient());
}

TEST_CASE("Intervals are those of the textbooks", "[experiment]") {
  const auto interval_of = [](const Estimate& estimate) {
    return estimate.interval.value_or(Estimate::Interval{});
  };
  CHECK(!estimate_mean(std::array{3.0}).interval);
  // Values 1 to n, whose standard error is √((n + 1) / 12), against Student's table.
  for (const auto& [count, t] : {std::pair{2, 12.706}, {3, 4.303}, {10, 2.262}, {121, 1.980}}) {
    std::vector<double> values(count);
    std::iota(values.begin(), values.end(), 1.0);
    const Estimate estimate = estimate_mean(values);
    CHECK(is_near((interval_of(estimate).high - estimate.mean) / std::sqrt((count + 1) / 12.0), t,
                  6e-4));
  }
  std::vector<double> outcomes(10, 1);
  CHECK(is_near(interval_of(estimate_proportion(outcomes)).low, 0.7225, 1e-4));
  CHECK(is_near(interval_of(estimate_proportion(outcomes)).high, 1, 1e-12));
  std::fill_n(outcomes.begin(), 5, 0);
  CHECK(is_near(interval_of(estimate_proportion(outcomes)).low, 0.2366, 1e-4));
}

TEST_CASE("Rows may differ in their cells, and only numbers are left bare", "[experiment]") {
  const std::array rows{Row{{{"a", "-1.5"}, {"c", "=1+1"}}},
                        Row{{{"a", "-x"}, {"@b", "1,\"2\""}, {"c", ""}}}};
  CHECK(to_csv(rows) == "a,\"'@b\",c\n-1.5,,\"'=1+1\"\n\"'-x\",\"1,\"\"2\"\"\",\n");
}

}  // namespace
}  // namespace umwelt::test
