#include "tests/support/catch.hpp"
#include "tests/support/posture_trial.hpp"

using namespace umwelt;
using namespace umwelt::test;

TEST_CASE("A watcher reads back the postures of an actor and of the user") {
  const bool by_user = GENERATE(false, true);
  std::vector<std::string_view> missed;
  for (const std::string_view posture : posture_names()) {
    const bool seated = posture == "legs_crossed";
    if (seated && by_user) continue;
    if (read_back({posture, 1, by_user, seated}) != posture) missed.push_back(posture);
  }
  CAPTURE(by_user, missed);
  CHECK(missed.size() <= 1);
}

TEST_CASE("Walking, reaching, carrying and sitting are seldom taken for postures") {
  FalseReadings readings;
  watch_chores(1, false, readings);
  CHECK(readings.ticks > ticks_in(30));
  CHECK(readings.share() < 0.02f);
}

TEST_CASE("A face is read only if it is turned her way and near enough") {
  const auto smile_seen = [](std::string_view emotion, float away_m, float toward) {
    Scenario run(fmt::format(R"(
floor: [30, 30]
actors:
  - {{name: ada, at: [0, {}], facing: [0, 0], do: [watch: {{at: ben, seconds: 9}}]}}
  - {{name: ben, at: [0, 0], facing: [0, {}], do: [pose: {{emotion: {}, intensity: 0.5}}]}})",
                             away_m, toward, emotion));
    run.run_for(1.5);
    return attitude_seen(run, "ben").smile;
  };
  CHECK(smile_seen("joy", 2, 1) > 0.5f);
  CHECK(smile_seen("anger", 2, 1) < -0.5f);
  CHECK(smile_seen("joy", 2, -1) == 0);
  CHECK(smile_seen("joy", 9, 1) == 0);
}
