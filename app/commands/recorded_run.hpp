#pragma once
#include "app/options.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"

namespace umwelt {

/// Warns of files that have changed since. Throws InputError.
Scene load_recorded_scene(const std::filesystem::path& folder, const SceneOptions& changes);

/// If not, a rerun should reach the recorded hash.
inline bool is_changed(const SceneOptions& changes) {
  return !changes.overrides.empty() || changes.seed;
}

/// The recorded user in that scene, from the start.
std::unique_ptr<Run> rerun(Scene scene, Recording recording, RunPlan plan, int threads = 0);

}  // namespace umwelt
