#include "bench/measure.hpp"
#include "tests/support/crowd_trial.hpp"

namespace umwelt::bench {

using namespace test;

namespace {

void measure_separation(std::string_view detail) {
  constexpr int steps = 300;
  CrowdTrial trial = throng(25'000, detail);
  double sum = 0;
  double worst = 0;
  for (int i = 0; i < steps; ++i) {
    trial.step();
    const double share = trial.share_too_close();
    sum += share;
    worst = std::max(worst, share);
  }
  row(fmt::format("Of 25,000 at `{}`, those nearer to someone than {} m", detail,
                  crowd::least_apart_m),
      fmt::format("{:.3f} % on average; {:.3f} % in the worst step", 100 * sum / steps,
                  100 * worst));
}

void measure_door(int each) {
  constexpr std::uint64_t seeds = 50;
  int cleared = 0;
  float longest_s = 0;
  float nearest_m = 1;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    CrowdTrial trial = both_ways_through(0.9f, each, seed);
    trial.run_for(120);
    cleared += trial.is_empty() ? 1 : 0;
    longest_s = std::max(longest_s, trial.seconds);
    nearest_m = std::min(nearest_m, trial.nearest_wall_m);
  }
  row(fmt::format("{} members, half each way through a 0.9 m door", 2 * each),
      fmt::format(
          "All arrive in {} of {} runs, within {:.0f} s; no centre nearer a wall than {:.2f} m",
          cleared, seeds, longest_s, nearest_m));
}

void measure_frights(std::string_view figure, const std::string& more) {
  constexpr std::uint64_t seeds = 5;
  std::map<std::string, int> causes;
  std::size_t stayed = 0;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    Scenario run(two_rooms(more, seed));
    run.run_for(90);
    for (const auto& [name, cause] : frights_in(run)) ++causes[cause];
    stayed += present_in(run.world());
  }
  row(figure, fmt::format("Of {}: {} flee the alarm, {} smoke and {} the sight of runners; {} are "
                          "still there after 90 s",
                          40 * seeds, causes["alarm"], causes["smoke"], causes["runners"], stayed));
}

}  // namespace

void measure_crowds(const std::optional<std::filesystem::path>& /*data*/) {
  for (const int each : {1, 4, 15}) measure_door(each);
  const std::string shut_away =
      "timeline: [{time: 1, sound: alarm, at: [-22, 2, 0], db: 60, seconds: 90}]\n";
  measure_frights("An alarm in earshot",
                  "timeline: [{time: 1, sound: alarm, at: [1, 2, 0], db: 100, seconds: 90}]\n");
  measure_frights("An alarm out of earshot", shut_away);
  measure_frights("The same, with smoke in one of two rooms",
                  shut_away + "smoke: [{at: [-19, 0], time: 1}]\n");
  for (const std::string_view detail : {"flow", "sight"}) measure_separation(detail);
}

}  // namespace umwelt::bench
