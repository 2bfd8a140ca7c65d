#pragma once
#include "app/options.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"

namespace umwelt {

/// Throws InputError if it is no run folder.
std::filesystem::path recorded_scene_file(const std::filesystem::path& folder);
/// Of each file that the run used, and of the build. True if any is not as it was then.
bool warn_of_differences(const std::filesystem::path& folder);

/// If not, a rerun should reach the recorded hash.
inline bool is_changed(const SceneOptions& changes) {
  return !changes.overrides.empty() || changes.seed;
}

/// The recorded user in that scene, from the start.
std::unique_ptr<Run> rerun(Scene scene, Recording recording, RunPlan plan, int threads = 0);

}  // namespace umwelt
