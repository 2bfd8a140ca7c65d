#pragma once
#include <string>
#include <vector>

#include "sim/scene/scene_file.hpp"

namespace umwelt {

/// Prints what push-to-talk would make of each sound file in that scene.
int understand_command(const std::string& scene, const std::vector<std::string>& files,
                       const SceneOptions& options);

}  // namespace umwelt
