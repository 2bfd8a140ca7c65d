#include <fmt/format.h>
#include "app/command_line/shared_flags.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/replay.hpp"
#include "app/commands/understand.hpp"
#include "sim/schema/schema.hpp"

namespace umwelt {
namespace {

Options& add_show_flags(Command& command) {
  auto& options = command.keep<Options>();
  add_seconds(command, options.seconds);
  add_seed(command, options.scene);
  command.number("--threads", "N", "Threads for the actors; 0 for one on each core",
                 options.threads, 0, 1024);
  add_overrides(command, options.scene);
  command.text("--out", "DIR", "Record the run in this folder, which must hold no other",
               options.out);
  command.text("--shot", "F.png", "Take a picture at the end", options.shot);
  command.text("--video", "F.mp4", "Film a headless run; needs ffmpeg", options.video);
  command.text("--sound", "F.wav", "Write what the user hears, for headphones", options.sound);
  command.text("--plan", "F.png",
               "Draw the run from above at the end: walls, what she knew, her path", options.plan);
  command.text("--view", "NAME", "Take pictures through an actor's or the user's eyes",
               options.view);
  command.text("--mind", "NAME", "Show what this actor senses and believes", options.mind);
  command.flag("--inside", "With --mind, draw only what she knows", [&] { options.inside = true; });
  command.flag("--no-subtitles", "Do not show what is said", [&] { options.subtitles = false; });
  command.flag("--timings", "Show each stage's time, and print a table of them at the end",
               [&] { options.timings = true; });
  add_display_flags(command, options);
  return options;
}

void describe_run(Command& command) {
  auto& scene = command.keep<std::optional<std::string>>();
  command.text("SCENE", "", "A file, or a shipped scene's name; living_room unless given", scene);
  suggest_scenes(command, "SCENE");
  Options& options = add_show_flags(command);
  add_room(command, options.scene);
  command.flag("--microphone", "Let the actors hear how loud you are",
               [&] { options.microphone = true; });
  command.action = [&] {
    const bool in_real_room = options.ar || command.was_given("--room");
    return run_command(scene.value_or(std::string(in_real_room ? "visit" : default_scene)),
                       options);
  };
}

void describe_replay(Command& command) {
  auto& folder = command.keep<std::filesystem::path>();
  command.required_text("DIR", "", "A run folder", folder);
  Options& options = add_show_flags(command);
  auto& by = command.keep<ReplayBy>();
  command.flag("--poses", "Play the recorded poses back, without simulating",
               [&] { by = ReplayBy::poses; });
  command.flag("--simulate", "Simulate even if a file or the build differs",
               [&] { by = ReplayBy::simulation; });
  command.action = [&] {
    if (!command.was_given("--mode") && !options.ar && !options.realign)
      options.mode = Mode::headless;
    if (command.was_given("--poses") && command.was_given("--simulate"))
      throw InputError({"--simulate"}, "give either this or --poses");
    return replay_command(folder, by, options);
  };
}

void describe_check(Command& command) {
  auto& file = command.keep<std::string>();
  auto& scene = command.keep<SceneOptions>();
  command.required_text("FILE", "", "A scene, an experiment, or a shipped scene's name", file);
  suggest_scenes(command, "FILE");
  add_overrides(command, scene);
  add_room(command, scene);
  command.action = [&] { return check_command(file, scene); };
}

void describe_schema(Command& command) {
  auto& kind = command.keep<std::string>() = "scene";
  command.text("KIND", "", "scene or experiment; scene unless given", kind);
  command.suggest("KIND", {"scene", "experiment"});
  command.action = [&] {
    if (kind != "scene" && kind != "experiment")
      throw InputError({"schema"}, "'" + kind + "' is neither scene nor experiment");
    fmt::print("{}", kind == "scene" ? scene_schema() : experiment_schema());
    return exit_code::ran;
  };
}

void describe_understand(Command& command) {
  const std::string& scene = add_scene(command);
  auto& files = command.keep<std::vector<std::string>>();
  auto& options = command.keep<SceneOptions>();
  command.arguments("FILES", "Sound files, each of one sentence", files, 1, 10'000);
  add_overrides(command, options);
  add_room(command, options);
  command.action = [&] { return understand_command(scene, files, options); };
}

}  // namespace

void add_scene_commands(const AddCommand& add) {
  describe_run(add("run", "Run a scene in a headset, a window or headless"));
  describe_replay(add("replay", "Run a recorded run again, and compare"));
  add("scenes", "List the shipped scenes").action = scenes_command;
  describe_check(add("check", "Load a scene or an experiment, and say what is wrong with it"));
  describe_schema(add("schema", "Print the JSON Schema of scenes or experiments, for an editor"));
  describe_understand(add("understand", "Print the request that is spoken in a sound file"));
  add("doctor", "Look for a headset, GL, sound and ffmpeg").action = doctor_command;
}

}  // namespace umwelt
