#include "bench/gait/fit.hpp"
#include "bench/measure.hpp"
#include "tests/support/walk_trial.hpp"

namespace umwelt::bench {
namespace {

void measure_steps(std::string_view who, const std::vector<std::string>& bodies) {
  float slip_m = 0;
  float time_error = 0;
  int walks = 0;
  for (const std::string& body : bodies) {
    for (const float speed_mps : {0.5f, 0.8f, 1.1f, 1.4f, 1.8f}) {
      const test::WalkTrial trial = test::try_walk(body, speed_mps);
      slip_m = std::max(slip_m, trial.slip_m);
      time_error = std::max(time_error, std::abs(trial.step_time_error));
      ++walks;
    }
  }
  row(fmt::format("Worst slip of a planted foot, and worst step time against Boulic's law: {}",
                  who),
      fmt::format("{:.1f} mm and {:.1f} %, over {} walks", 1000 * slip_m, 100 * time_error, walks));
}

}  // namespace

void measure_gait(const std::optional<std::filesystem::path>& data) {
  measure_steps("built-in body", {"height: 1.5", "height: 1.7", "height: 1.95, figure: man"});
  if (!data) return;
  std::vector<std::string> avatars;
  for (const auto& file : std::filesystem::directory_iterator(*data / "people/avatars")) {
    if (file.path().extension() != ".csv")
      avatars.push_back(fmt::format("avatar: \"{}\"", file.path().string()));
  }
  measure_steps(fmt::format("{} avatars", avatars.size()), avatars);

  const CurveErrors errors =
      errors_on_walkers_left_out(recorded_cycles(*data / "people/mocap", "walk"));
  row("Hip, knee and ankle curves against walkers left out of the fit",
      fmt::format("{:.1f}°, {:.1f}° and {:.1f}° RMS", errors.hip, errors.knee, errors.ankle));
}

}  // namespace umwelt::bench
