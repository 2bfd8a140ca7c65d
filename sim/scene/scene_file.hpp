#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/scene/scene.hpp"

namespace umwelt {

struct Field;

/// Changes to a scene as it is written. All of them show in `Scene::as_run`.
struct SceneOptions {
  std::vector<std::string> overrides;  ///< Each KEY.PATH=VALUE, as given to --set.
  std::optional<std::uint64_t> seed;
  /// A scene file's text, whose `things` and `passers_by` join the scene's own.
  std::string additions;
  bool add_user = false;  ///< If the scene has none: someone is in a headset or at a window.
  std::vector<TaskSignature> added_tasks = {};  ///< What a `do` may hold besides our own tasks.
};

/// Throws InputError.
Scene load_scene(const std::string& file_or_shipped_name, const SceneOptions& options = {});
/// As `load_scene`, from the text of a scene file whose paths are relative to `folder`.
Scene parse_scene(std::string_view text, const std::filesystem::path& folder = ".",
                  const SceneOptions& options = {});

/// The same from a file that has been parsed.
Scene scene_of(Field root, const std::filesystem::path& folder, const SceneOptions& options);

struct ShippedScene {
  std::string name;
  std::string description;  ///< One line.
};

constexpr std::string_view default_scene = "living_room";

/// Sorted by name.
std::vector<ShippedScene> shipped_scenes();

/// The files that a run's scene.yaml used, and that have since changed or gone. Throws InputError.
std::vector<std::string> changed_files(const std::filesystem::path& recorded_scene);

}  // namespace umwelt
