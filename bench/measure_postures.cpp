#include <fmt/ranges.h>

#include "bench/measure.hpp"
#include "tests/support/avatar_trial.hpp"
#include "tests/support/posture_trial.hpp"

namespace umwelt::bench {
namespace {

using namespace test;

/// Each of them shows each posture that can be taken so.
void report(std::string_view figure, std::vector<Showing> showings) {
  int right = 0;
  int all = 0;
  std::map<std::string, int> mistakes;
  for (Showing& showing : showings) {
    for (const std::string_view posture : posture_names()) {
      if (showing.seated ? posture == "hands_behind" || posture == "lean_back"
                         : posture == "legs_crossed")
        continue;
      showing.posture = posture;
      const std::string_view read = read_back(showing);
      ++all;
      ++(read == posture
             ? right
             : mistakes[fmt::format("{} as {}", posture, read.empty() ? "none" : read)]);
    }
  }
  std::string measured = fmt::format("{} of {}", right, all);
  for (const auto& [mistake, count] : mistakes) measured += fmt::format("; {} {}", mistake, count);
  row(figure, measured);
}

void report(std::string_view doings, const FalseReadings& readings) {
  std::string measured =
      fmt::format("{:.1f} % of {:.0f} s", 100 * readings.share(), seconds_in(readings.ticks));
  for (const auto& [posture, ticks] : readings.wrong)
    measured += fmt::format("; {} {:.1f} s", posture, seconds_in(ticks));
  row(fmt::format("Time for which a posture is wrongly read in {}", doings), measured);
}

std::vector<Showing> seeded(Showing showing, std::uint64_t count) {
  std::vector<Showing> showings;
  for (showing.seed = 100; showing.seed < 100 + count; ++showing.seed) showings.push_back(showing);
  return showings;
}

}  // namespace

void measure_postures(const std::optional<std::filesystem::path>& data) {
  report("Postures of standing actors that a watcher reads rightly", seeded({}, 10));
  report("The same, seated", seeded({.seated = true}, 4));
  report("The same, of the user's stand-in with noisy tracking", seeded({.by_user = true}, 10));
  for (const bool by_user : {false, true}) {
    FalseReadings readings;
    for (std::uint64_t seed = 100; seed < 106; ++seed) watch_chores(seed, by_user, readings);
    report(by_user ? "the stand-in's chores" : "an actor's chores", readings);
  }
  if (!data) return;

  FalseReadings readings;
  for (const char* take :
       {"02_01", "07_01", "08_01", "16_15", "16_17", "35_01", "02_06", "115_06"}) {
    Scenario run(fmt::format(R"(
actors: [{{name: ada, at: [2, -3], facing: [0, 0], do: [watch: {{at: user, seconds: 9}}]}}]
user: {{at: [0, 0], facing: [0, -1], motion: "{}.bvh"}})",
                             (*data / "people/mocap/cmu" / take).string()));
    readings.watch(run, "user", 2.5);
  }
  report("recorded people who walk or pick something up", readings);

  std::vector<Showing> showings;
  showings.reserve(std::size(avatar_files));
  for (const char* name : avatar_files)
    showings.push_back(
        {.seed = 100 + showings.size(), .avatar = (*data / "people/avatars" / name).string()});
  report("Postures of standing avatars that a watcher reads rightly", showings);
}

}  // namespace umwelt::bench
