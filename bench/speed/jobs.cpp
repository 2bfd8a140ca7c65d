#include <unistd.h>

#include <chrono>
#include <limits>

#include "bench/speed/bench.hpp"
#include "core/time.hpp"
#include "sim/experiment/results.hpp"
#include "sim/experiment/sweep.hpp"
#include "sim/experiment/trial.hpp"

namespace umwelt::bench {
namespace {

namespace fs = std::filesystem;

constexpr int rounds = 3;
constexpr std::string_view study = R"(
scene: fetch
seconds: 10
seeds: 8
factors:
  actors.ada.senses.vision.fov: [60, 110]
)";

/// All that `umwelt experiment` does, by the wall clock.
double seconds_with(int jobs, const Experiment& experiment) {
  const fs::path folder = fs::temp_directory_path() / ("umwelt-jobs-" + std::to_string(getpid()));
  const auto start = std::chrono::steady_clock::now();
  prepare_folder(experiment, folder);
  sweep(experiment, unfinished_trials(experiment, folder), folder, {.jobs = jobs});
  gather(experiment, folder);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  fs::remove_all(folder);
  return taken.count();
}

}  // namespace

std::vector<Row> jobs() {
  const Experiment experiment = parse_experiment(study, "jobs.yaml");
  double one_s = std::numeric_limits<double>::infinity();
  double two_s = one_s;
  for (int round = 0; round < rounds; ++round) {
    one_s = std::min(one_s, seconds_with(1, experiment));
    two_s = std::min(two_s, seconds_with(2, experiment));
  }
  const double steps = static_cast<double>(count_trials(experiment)) *
                       experiment.seconds.value_or(0) * ticks_per_second;
  return {{.name = "jobs",
           .ours = two_s,
           .peer = one_s,
           .peer_name = "the same experiment with one job",
           .unit = "s",
           .facts = {{"steps_a_second_one_job", steps / one_s},
                     {"steps_a_second_per_core", steps / two_s / 2}}}};
}

}  // namespace umwelt::bench
