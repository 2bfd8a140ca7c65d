#include <fmt/format.h>

#include <utility>

#include "app/commands/commands.hpp"
#include "app/dataset/view_files.hpp"
#include "app/mind/view_picture.hpp"
#include "core/error.hpp"
#include "perception/memory/belief.hpp"
#include "perception/memory/octomap_file.hpp"
#include "sim/records/files.hpp"
#include "sim/simulation.hpp"
#include "sim/user/input_source.hpp"

namespace umwelt {
namespace {

namespace look_file {
constexpr const char* ids = "ids.npy";
constexpr const char* depth = "depth.npy";
constexpr const char* camera = "camera.json";
constexpr const char* memory = "memory.bt";
constexpr const char* view = "view.png";
constexpr std::array<const char*, 5> all{ids, depth, camera, memory, view};
}  // namespace look_file

/// Runs until her belief holds the last glance that she took by `at`, or else her first, and none
/// that is later.
void run_until_taken_in(Simulation& simulation, std::size_t actor, Tick at) {
  const auto user = scripted_user(simulation.scene(), simulation.snapshot());
  const auto step = [&] { simulation.step(user->next(simulation.snapshot())); };
  while (simulation.snapshot().tick < at || simulation.glance(actor).wide.ids.empty()) step();
  const Tick taken_at = simulation.glance(actor).tick;
  while (simulation.belief(actor).last_glance().tick < taken_at) step();
}

Image view_picture(const View& view) {
  const int times = std::max(640 / std::max(view.camera.width, view.camera.height), 1);
  return enlarged(side_by_side(id_picture(view), depth_picture(view)), times);
}

}  // namespace

int look_command(const std::string& scene_name, const std::string& name, const Options& options) {
  Scene scene = load_scene(scene_name, options.scene);
  print_warnings(scene);
  const std::size_t actor = actor_named(name, scene, "--actor");
  if (!scene.actors[actor].senses.vision) {
    throw InputError({"--actor"}, name + " has no vision, so there is no view to write");
  }
  claim_folder(options.out, look_file::all);

  Simulation simulation(std::move(scene), options.threads);
  run_until_taken_in(simulation, actor, ticks_in(options.seconds.value_or(0)));
  const Belief& belief = simulation.belief(actor);
  const Glance& glance = belief.last_glance();
  const View& view = glance.wide;
  replace_file(options.out / look_file::ids, ids_file(view));
  replace_file(options.out / look_file::depth, depth_file(view));
  replace_file(options.out / look_file::camera, camera_file(view, glance.tick, name, simulation));
  replace_file(options.out / look_file::memory, octomap_file(belief.space()));
  write_png(view_picture(view), options.out / look_file::view);
  fmt::print("What {} saw at {:.2f} s is in {}\n", name, seconds_at(glance.tick),
             options.out.string());
  return exit_code::ran;
}

}  // namespace umwelt
