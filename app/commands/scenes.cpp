#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "sim/user/motion_file.hpp"

namespace umwelt {

int scenes_command() {
  for (const ShippedScene& scene : shipped_scenes()) {
    fmt::print("{:<16}  {}\n", scene.name, scene.description);
  }
  return exit_code::ran;
}

void print_warnings(const Scene& scene) {
  for (const std::string& warning : scene.warnings) fmt::print(stderr, "Warning: {}\n", warning);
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
