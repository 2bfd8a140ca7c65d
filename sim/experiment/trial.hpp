#pragma once
#include <functional>

#include "sim/experiment/experiment.hpp"
#include "sim/experiment/row.hpp"
#include "sim/scene/scene_file.hpp"

namespace umwelt {

/// One level of each factor, and a seed.
struct Trial {
  std::size_t index = 0;      ///< From 0. Every condition has a seed before any has the next.
  std::size_t condition = 0;  ///< From 0. The last factor changes fastest.
  std::vector<Cell> factors;  ///< Each one's name, and its level's label.
  std::uint64_t seed = 0;
  SceneOptions options;  ///< With the experiment's `scene`, all that `load_scene` needs.
};

std::size_t count_conditions(const Experiment& experiment);
std::size_t count_trials(const Experiment& experiment);
Trial trial_at(const Experiment& experiment, std::size_t index);

/// Within the experiment's folder: "trial_0001" for the first.
std::string folder_name(const Trial& trial);
/// The cells that say which trial it is: `trial`, from 1, each factor and `seed`.
Row describe(const Trial& trial);

/// Throws InputError, naming the experiment's line that is at fault.
Scene load_trial_scene(const Experiment& experiment, const Trial& trial);

/// Runs it on this thread, headless, and saves its result in `run_folder`, whose former run it
/// replaces. `stop` is asked at each tick; if it says so, there is no result. Throws InputError.
std::optional<Row> run_trial(const Experiment& experiment, const Trial& trial,
                             const std::filesystem::path& run_folder,
                             const std::function<bool()>& stop = {});

}  // namespace umwelt
