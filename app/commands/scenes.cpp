#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/news.hpp"
#include "core/error.hpp"
#include "sim/user/motion_file.hpp"

namespace umwelt {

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

int check_command(const std::string& scene_name, const SceneOptions& options) {
  const Scene scene = load_scene(scene_name, options);
  print_warnings(scene);
  std::string user = scene.user ? "a user" : "no user";
  if (scene.user && !scene.user->motion.empty()) {
    user += fmt::format(" with {:.2f} s of motion", read_motion(*scene.user).duration_s());
  }
  const auto counted = [](std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
  };
  fmt::print("{}: ok, with {}, {} and {}\n", scene_name, counted(scene.things.size(), "thing"),
             counted(scene.actors.size(), "actor"), user);
  return exit_code::ran;
}

}  // namespace umwelt
