#include "app/command_line/shared_flags.hpp"

#include "app/quoted_path.hpp"
#include "assets/embedded.hpp"

namespace umwelt {
namespace {

Mode parse_mode(Text text) {
  if (text == "auto") return Mode::automatic;
  if (text == "headset") return Mode::headset;
  if (text == "desktop") return Mode::desktop;
  if (text == "headless") return Mode::headless;
  throw InputError({"--mode"}, "'" + text + "' is none of auto, headset, desktop and headless");
}

Quality parse_quality(Text text) {
  if (text == "auto") return Quality::automatic;
  if (text == "draft") return Quality::draft;
  if (text == "full") return Quality::full;
  throw InputError({"--quality"}, "'" + text + "' is none of auto, draft and full");
}

void parse_size(Text text, Options& options) {
  const std::size_t by = text.find_first_of("xX");
  if (by == std::string::npos) throw InputError({"--size"}, "write it as in 1280x720");
  options.width = flag_number("--size", text.substr(0, by), 16, 8192);
  options.height = flag_number("--size", text.substr(by + 1), 16, 8192);
}

}  // namespace

void suggest_scenes(Command& command, const char* name) {
  command.suggest(name, embedded_stems("scenes/"));
}

const std::string& add_scene(Command& command) {
  auto& scene = command.keep<std::string>();
  command.required_text("SCENE", "", "A file, or a shipped scene's name", scene);
  suggest_scenes(command, "SCENE");
  return scene;
}

void add_seconds(Command& command, std::optional<double>& seconds) {
  command.number("--seconds", "S", "Stop after this much simulated time", seconds, 0.0, 1e6);
}

void add_seed(Command& command, SceneOptions& scene) {
  command.number("--seed", "N", "Seed of all that is random", scene.seed, std::uint64_t{0},
                 std::uint64_t{UINT64_MAX});
}

void add_overrides(Command& command, SceneOptions& scene) {
  command.values("--set", "KEY.PATH=VALUE",
                 "Change a key of the scene, as in actors.ada.height=1.6; may be repeated",
                 scene.overrides);
  scene.added_tasks = command.added_tasks;
}

void add_room(Command& command, SceneOptions& scene) {
  command.value("--room", "FILE",
                "Set the scene in this real room: a capture, a scan or a saved room",
                [&](Text file) {
                  if (file.empty()) throw InputError({"--room"}, "name a file");
                  scene.overrides.push_back("room=" + quoted_path(file));
                });
}

void add_quality(Command& command, Quality& quality) {
  command.value("--quality", "Q", "auto, draft or full; auto drafts live pictures with no GPU",
                [&](Text text) { quality = parse_quality(text); });
  command.suggest("--quality", {"auto", "draft", "full"});
}

void add_headset_flags(Command& command, Options& options) {
  command.flag("--realign", "In a headset, first find the real room by touching its two marks",
               [&] { options.realign = true; });
  command.flag("--no-mirror", "In a headset, show no window", [&] { options.mirror = false; });
}

void add_display_flags(Command& command, Options& options) {
  command.value("--mode", "MODE", "auto, headset, desktop or headless",
                [&](Text text) { options.mode = parse_mode(text); });
  command.suggest("--mode", {"auto", "headset", "desktop", "headless"});
  command.value("--size", "WxH", "Of pictures and the window; 1280x720 unless given",
                [&](Text text) { parse_size(text, options); });
  add_quality(command, options.quality);
  command.flag("--ar", "In a headset, see the real room with the scene in it",
               [&] { options.ar = true; });
  add_headset_flags(command, options);
}

}  // namespace umwelt
