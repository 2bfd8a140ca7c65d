#pragma once
#include "app/command_line/command.hpp"
#include "app/options.hpp"

// What several commands take alike.
namespace umwelt {

/// The argument SCENE.
const std::string& add_scene(Command& command);
void suggest_scenes(Command& command, const char* name);
void add_seconds(Command& command, std::optional<double>& seconds);
void add_seed(Command& command, SceneOptions& scene);
/// --set, and the command's added tasks.
void add_overrides(Command& command, SceneOptions& scene);
void add_room(Command& command, SceneOptions& scene);
void add_quality(Command& command, Quality& quality);
void add_headset_flags(Command& command, Options& options);
/// Those of the front end: its mode, size and quality, and the headset's.
void add_display_flags(Command& command, Options& options);

}  // namespace umwelt
