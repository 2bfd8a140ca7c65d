#include "app/commands/recorded_run.hpp"

#include "app/news.hpp"
#include "core/error.hpp"

namespace umwelt {

Scene load_recorded_scene(const std::filesystem::path& folder, const SceneOptions& changes) {
  const std::filesystem::path file = folder / run_file::scene;
  if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
    throw InputError({folder.string()}, "not a run folder: it has no scene.yaml");
  }
  for (const std::string& changed : changed_files(file))
    warn(changed + " has changed since the run.");
  return load_scene(file.string(), changes);
}

std::unique_ptr<Run> rerun(Scene scene, Recording recording, RunPlan plan, int threads) {
  Simulation simulation(std::move(scene), threads);
  auto user = replayed_user(std::move(recording), simulation.scene(), simulation.snapshot());
  return std::make_unique<Run>(std::move(simulation), std::move(user), std::move(plan));
}

}  // namespace umwelt
