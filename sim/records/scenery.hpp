#pragma once
#include "sim/scene/scene_file.hpp"

namespace umwelt {

/// A run's scene, as far as it can still be loaded: enough to give its stored poses their looks.
/// What is left out is among its warnings. Throws InputError if not even that can be had.
Scene load_scenery(const std::filesystem::path& recorded_scene, const SceneOptions& changes = {});

}  // namespace umwelt
