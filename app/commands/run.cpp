#include "sim/records/run.hpp"

#include "app/commands/commands.hpp"
#include "app/commands/perform.hpp"
#include "core/error.hpp"

namespace umwelt {

int run_command(const std::string& scene_name, const Options& options) {
  Scene scene = load_scene(scene_name, options.scene);
  print_warnings(scene);
  check_outputs(options, scene);
  const std::unique_ptr<FrontEnd> front_end = open_front_end(options, scene);
  const bool live = front_end->mode() != Mode::headless;
  if (options.microphone && !live) {
    throw InputError({"--microphone"}, "only a run in a headset or a window has a live user");
  }
  if (live && !scene.user) {
    SceneOptions with_user = options.scene;
    with_user.add_user = true;
    scene = load_scene(scene_name, with_user);
  }

  const std::optional<CameraSetup> camera = scene.camera;
  Simulation simulation(std::move(scene), options.threads);
  auto user = live ? nullptr : scripted_user(simulation.scene(), simulation.snapshot());
  Run run(std::move(simulation), std::move(user),
          {length_asked(options), options.out, std::string(name_of(front_end->mode()))});
  const int code = perform(run, *front_end, options, camera);
  print_summary(run.summary(), options.out);
  return code;
}

}  // namespace umwelt
