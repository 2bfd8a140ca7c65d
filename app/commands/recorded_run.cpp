#include "app/commands/recorded_run.hpp"

#include <fmt/format.h>

#include "app/news.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "core/error.hpp"
#include "sim/records/build.hpp"
#include "sim/records/summary.hpp"

namespace umwelt {
namespace {

std::string recorded_version(const std::filesystem::path& scene) {
  const Field root = read_yaml(scene);
  const Field* version = root.find("version");
  return version != nullptr ? version->text() : "of no version";
}

}  // namespace

std::filesystem::path recorded_scene_file(const std::filesystem::path& folder) {
  std::filesystem::path file = folder / run_file::scene;
  if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
    throw InputError({folder.string()}, "not a run folder: it has no scene.yaml");
  }
  return file;
}

bool warn_of_differences(const std::filesystem::path& folder) {
  const std::filesystem::path scene = recorded_scene_file(folder);
  const std::vector<std::string> changed = changed_files(scene);
  for (const std::string& file : changed) {
    std::error_code ignored;
    warn(file + (std::filesystem::exists(file, ignored) ? " has changed" : " has gone") +
         " since the run.");
  }
  const std::string version = recorded_version(scene);
  const std::optional<Checkpoint> recorded = read_checkpoint(folder);
  if (version == program_version() && (!recorded || recorded->build == build_identity()))
    return !changed.empty();
  warn(printable(fmt::format(
      "the build differs: the run was made by umwelt {:.40} ({:.16}), and this is {} ({}).",
      version, recorded ? recorded->build : "unknown", program_version(), build_identity())));
  return true;
}

std::unique_ptr<Run> rerun(Scene scene, Recording recording, RunPlan plan, int threads) {
  Simulation simulation(std::move(scene), threads);
  auto user = replayed_user(std::move(recording), simulation.scene(), simulation.snapshot());
  return std::make_unique<Run>(std::move(simulation), std::move(user), std::move(plan));
}

}  // namespace umwelt
