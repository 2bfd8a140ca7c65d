#pragma once
#include "app/options.hpp"
#include "sim/records/recording.hpp"
#include "sim/records/run.hpp"

namespace umwelt {

/// Warns of files that have changed since. Throws InputError.
Scene load_recorded_scene(const std::filesystem::path& folder, const SceneOptions& changes);

/// The recorded user in that scene, from the start.
std::unique_ptr<Run> rerun(Scene scene, Recording recording, RunPlan plan, int threads = 0);

}  // namespace umwelt
