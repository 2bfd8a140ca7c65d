#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/field.hpp"
#include "core/task_order.hpp"

namespace umwelt {

/// A change to the scene, and where it was asked for.
struct Setting {
  std::string assignment;  ///< KEY.PATH=VALUE, as given to --set.
  Origin origin;
};

/// One of the values that a factor takes.
struct Level {
  std::string label;  ///< As the results show it.
  std::vector<Setting> settings;
};

struct Factor {
  std::string name;  ///< Of its column.
  std::vector<Level> levels;
};

/// What the measures are about. An empty name is left for each scene to decide.
struct Focus {
  std::string who;
  std::string target;
  Origin origin;
  std::string task;  ///< If set, only the last such task of `who` is measured.
};

/// An experiment file. Its scenes are checked by `prepare_folder`.
struct Experiment {
  std::string name;  ///< The file's stem.
  std::string title;
  std::string description;
  std::string scene;  ///< For `load_scene`: a shipped scene's name, or an absolute path.
  std::optional<double> seconds;
  std::vector<std::uint64_t> seeds;
  std::vector<Setting> fixed;
  std::vector<Factor> factors;
  Focus focus;
  std::vector<std::string> plotted;   ///< The columns to plot. If none, all that are measures.
  std::vector<std::string> compared;  ///< The factors that the report tells apart. If none, all.
  std::optional<Field> participant;   ///< As written.
  Origin origin;                      ///< Of `scene`.
  std::string text;                   ///< Of the file.
  std::vector<TaskSignature> added_tasks = {};  ///< As in `SceneOptions`.
};

/// Throws InputError.
Experiment load_experiment(const std::string& file_or_shipped_name);
/// From the text of `file`, which is not read: it only names errors and anchors relative paths.
Experiment parse_experiment(std::string_view text, const std::filesystem::path& file);

/// Sorted.
std::vector<std::string_view> shipped_studies();

}  // namespace umwelt
