#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/news.hpp"
#include "app/participant/protocol.hpp"
#include "assets/text.hpp"
#include "assets/yaml.hpp"
#include "core/error.hpp"
#include "sim/experiment/results.hpp"
#include "sim/user/motion_file.hpp"

namespace umwelt {
namespace {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Only an experiment has the key `scene`.
bool is_experiment(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!is_regular_file(file, ignored)) return false;
  const Field root = read_yaml(file);
  return root.kind == Field::Kind::map &&
         std::ranges::any_of(root.entries(),
                             [](const Field& entry) { return lower_case(entry.key) == "scene"; });
}

std::string checked_experiment(const std::string& file, const SceneOptions& options) {
  if (!options.overrides.empty())
    throw InputError({file}, "an experiment takes no --set or --room, but has the key `set`");
  Experiment experiment = load_experiment(file);
  experiment.added_tasks = options.added_tasks;
  read_protocol(experiment);
  for (const std::string& warning : check_conditions(experiment)) warn(warning);
  return counted(count_conditions(experiment), "condition") + " and " +
         counted(experiment.seeds.size(), "seed");
}

std::string checked_scene(const std::string& name, const SceneOptions& options) {
  const Scene scene = load_scene(name, options);
  print_warnings(scene);
  std::string user = scene.user ? "a user" : "no user";
  if (scene.user && !scene.user->motion.empty()) {
    user += fmt::format(" with {:.2f} s of motion", read_motion(*scene.user).duration_s());
  }
  return fmt::format("{}, {} and {}", counted(scene.things.size(), "thing"),
                     counted(scene.actors.size(), "actor"), user);
}

}  // namespace

int scenes_command() {
  for (const ShippedScene& scene : shipped_scenes()) {
    fmt::print("{:<16}  {}\n", scene.name, scene.description);
  }
  return exit_code::ran;
}

void print_warnings(const Scene& scene) {
  for (const std::string& warning : scene.warnings) warn(warning);
}

std::size_t actor_named(const std::string& name, const Scene& scene, const std::string& flag) {
  constexpr std::size_t most_listed = 8;
  std::string listed;
  for (std::size_t i = 0; i < scene.actors.size(); ++i) {
    if (scene.actors[i].name == name) return i;
    if (i <= most_listed) listed += i == 0 ? "" : ", ";
    if (i <= most_listed) listed += i < most_listed ? scene.actors[i].name : "...";
  }
  throw InputError({flag}, fmt::format("no actor is named '{}'; the scene has {}", name,
                                       listed.empty() ? "none" : listed));
}

int check_command(const std::string& file, const SceneOptions& options) {
  const std::string contents =
      is_experiment(file) ? checked_experiment(file, options) : checked_scene(file, options);
  fmt::print("{}: ok, with {}\n", file, contents);
  return exit_code::ran;
}

}  // namespace umwelt
