#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>

#include "app/commands/commands.hpp"
#include "app/commands/composite.hpp"
#include "app/commands/experiment.hpp"
#include "app/commands/recognise.hpp"
#include "app/commands/room.hpp"
#include "core/error.hpp"

namespace umwelt {
namespace {

/// All of `text` as a number within the bounds. Unlike CLI11's, it takes neither "nan" nor a
/// negative number for an unsigned one.
template <class Number>
Number parse_number(const std::string& flag, const std::string& text, Number least, Number most) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= least && number <= most) return number;
  throw InputError({flag}, "'" + text + "' is not a " + (std::integral<Number> ? "whole " : "") +
                               "number from " + std::to_string(std::uint64_t(least)) + " to " +
                               std::to_string(std::uint64_t(most)));
}

Mode parse_mode(const std::string& text) {
  if (text == "auto") return Mode::automatic;
  if (text == "headset") return Mode::headset;
  if (text == "desktop") return Mode::desktop;
  if (text == "headless") return Mode::headless;
  throw InputError({"--mode"}, "'" + text + "' is none of auto, headset, desktop and headless");
}

Quality parse_quality(const std::string& text) {
  if (text == "auto") return Quality::automatic;
  if (text == "draft") return Quality::draft;
  if (text == "full") return Quality::full;
  throw InputError({"--quality"}, "'" + text + "' is none of auto, draft and full");
}

void parse_size(const std::string& text, Options& options) {
  const std::size_t by = text.find_first_of("xX");
  if (by == std::string::npos) throw InputError({"--size"}, "write it as in 1280x720");
  options.width = parse_number("--size", text.substr(0, by), 16, 8192);
  options.height = parse_number("--size", text.substr(by + 1), 16, 8192);
}

void add_value(CLI::App& command, const char* flag, const char* value, const char* help,
               const std::function<void(const std::string&)>& take) {
  command.add_option_function<std::string>(flag, take, help)
      ->type_name(value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

/// As a YAML string that holds from any scene's folder.
std::string quoted_path(const std::string& file) {
  std::string text = "\"";
  for (const char letter : std::filesystem::absolute(file).string()) {
    if (letter == '"' || letter == '\\' || letter == '\n') text += '\\';
    text += letter == '\n' ? 'n' : letter;
  }
  return text + '"';
}

void add_room(CLI::App& command, Options& options) {
  add_value(command, "--room", "FILE",
            "Set the scene in this real room: a capture, a scan or a saved room",
            [&](const std::string& file) {
              if (file.empty()) throw InputError({"--room"}, "name a file");
              options.scene.overrides.push_back("room=" + quoted_path(file));
            });
}

void add_overrides(CLI::App& command, Options& options) {
  command
      .add_option("--set", options.scene.overrides,
                  "Change a key of the scene, as in actors.ada.height=1.6; may be repeated")
      ->type_name("KEY.PATH=VALUE")
      ->allow_extra_args(false);
}

void add_seed(CLI::App& command, Options& options) {
  add_value(command, "--seed", "N", "Seed of all that is random", [&](const std::string& text) {
    options.scene.seed = parse_number<std::uint64_t>("--seed", text, 0, UINT64_MAX);
  });
}

void add_look_flags(CLI::App& command, std::string& actor, Options& options) {
  using Text = const std::string&;
  add_value(command, "--actor", "NAME", "Whose view", [&](Text text) { actor = text; });
  add_value(command, "--at", "T", "At this many seconds into the run; 0 unless given",
            [&](Text text) { options.seconds = parse_number("--at", text, 0.0, 1e6); });
  add_value(command, "--out", "DIR", "The folder to write, which must hold no other look",
            [&](Text text) { options.out = text; });
  command.get_option("--actor")->required();
  command.get_option("--out")->required();
  add_seed(command, options);
  add_overrides(command, options);
  add_room(command, options);
}

void add_headset_flags(CLI::App& command, Options& options) {
  command.add_flag("--realign", options.realign,
                   "In a headset, first find the real room by touching its two marks");
  command.add_flag_callback(
      "--no-mirror", [&] { options.mirror = false; }, "In a headset, show no window");
}

void add_room_flags(CLI::App& command, RoomSource& source, Options& options) {
  using Text = const std::string&;
  command.add_option_function<std::string>(
      "FILE", [&](Text text) { source.file = text; },
      "A Quest capture, a glTF, OBJ or PLY scan, or a saved room");
  command.add_flag("--detect", source.detect, "Take the planes that the headset finds");
  command.add_flag("--trace", source.trace,
                   "Trace it in a headset with a finger or a controller; with FILE, add to that");
  add_value(command, "--out", "F.yaml", "The scene file to write, which must not exist",
            [&](Text text) { options.out = text; });
  command.get_option("--out")->required();
  add_headset_flags(command, options);
}

void add_show_flags(CLI::App& command, Options& options) {
  using Text = const std::string&;
  add_value(command, "--mode", "MODE", "auto, headset, desktop or headless",
            [&](Text text) { options.mode = parse_mode(text); });
  add_value(command, "--seconds", "S", "Stop after this much simulated time",
            [&](Text text) { options.seconds = parse_number("--seconds", text, 0.0, 1e6); });
  add_seed(command, options);
  add_value(command, "--threads", "N", "Threads for the actors; 0 for one on each core",
            [&](Text text) { options.threads = parse_number("--threads", text, 0, 1024); });
  add_overrides(command, options);
  add_value(command, "--out", "DIR", "Record the run in this folder, which must hold no other",
            [&](Text text) { options.out = text; });
  add_value(command, "--shot", "F.png", "Take a picture at the end",
            [&](Text text) { options.shot = text; });
  add_value(command, "--video", "F.mp4", "Film a headless run; needs ffmpeg",
            [&](Text text) { options.video = text; });
  add_value(command, "--sound", "F.wav", "Write what the user hears, for headphones",
            [&](Text text) { options.sound = text; });
  add_value(command, "--plan", "F.png",
            "Draw the run from above at the end: walls, what she knew, her path",
            [&](Text text) { options.plan = text; });
  add_value(command, "--size", "WxH", "Of pictures and the window; 1280x720 unless given",
            [&](Text text) { parse_size(text, options); });
  add_value(command, "--quality", "Q", "auto, draft or full; auto drafts live pictures with no GPU",
            [&](Text text) { options.quality = parse_quality(text); });
  add_value(command, "--view", "NAME", "Take pictures through an actor's or the user's eyes",
            [&](Text text) { options.view = text; });
  add_value(command, "--mind", "NAME", "Show what this actor senses and believes",
            [&](Text text) { options.mind = text; });
  command.add_flag("--inside", options.inside, "With --mind, draw only what she knows");
  command.add_flag("--ar", options.ar, "In a headset, see the real room with the scene in it");
  add_headset_flags(command, options);
}

void add_motion_flags(CLI::App& command, GestureOptions& options) {
  using Text = const std::string&;
  add_value(command, "--scale", "S", "Metres for each of the file's units; guessed unless given",
            [&](Text text) {
              options.metres_per_unit = parse_number("--scale", text, 0.0, 1e3);
              if (options.metres_per_unit == 0) throw InputError({"--scale"}, "it must be over 0");
            });
  add_value(command, "--rate", "HZ",
            "Look this often; for a table with no times, the rate of its rows, 30 unless given",
            [&](Text text) { options.rate_hz = parse_number("--rate", text, 1.0, 1e3); });
}

void add_board_flags(CLI::App& command, const char* out, const char* help,
                     CompositeOptions& options) {
  using Text = const std::string&;
  add_value(command, "--board", "KIND:CxR:M", "As in charuco:5x7:0.04 or chess:9x6:0.025",
            [&](Text text) { options.camera.board = parse_board(text); });
  add_value(command, "--out", out, help, [&](Text text) { options.out = text; });
  command.get_option("--out")->required();
}

void add_footage_flags(CLI::App& command, FootageOptions& footage) {
  using Text = const std::string&;
  add_value(command, "--footage", "PATH",
            "A video, a photo, a folder of frames, or a camera's device",
            [&](Text text) { footage.path = text; });
  command.get_option("--footage")->required();
  add_value(command, "--rate", "HZ", "Of footage that states none; 30 unless given",
            [&](Text text) { footage.rate_hz = parse_number("--rate", text, 1.0, 1e3); });
  add_value(command, "--seconds", "S", "Take only this much, or hold a photo for this long",
            [&](Text text) { footage.seconds = parse_number("--seconds", text, 0.0, 1e6); });
}

void add_composite_flags(CLI::App& command, CompositeOptions& options) {
  using Text = const std::string&;
  CameraOptions& camera = options.camera;
  add_footage_flags(command, options.footage);
  add_board_flags(command, "DIR", "The folder to write, which must hold no other run", options);
  add_value(command, "--camera", "FILE", "Its lens, as OpenCV's YAML or JSON; guessed unless given",
            [&](Text text) { camera.lens = text; });
  add_value(command, "--floor", "WxD", "Match by a rectangle of these metres on the floor",
            [&](Text text) { camera.rectangle_m = parse_rectangle(text); });
  add_value(command, "--corners", "\"X,Y ...\"",
            "Its four corners in the first frame; else click them",
            [&](Text text) { camera.corners_px = parse_corners(text); });
  add_value(command, "--poses", "PATH", "Match by a TUM trajectory or a COLMAP model",
            [&](Text text) { camera.poses = text; });
  add_value(command, "--up", "AXIS", "Of the poses: y, z, or auto to find the floor",
            [&](Text text) { camera.up = parse_up(text); });
  add_value(command, "--scale", "S", "How large the scene appears: 0.1 for a tenth of life size",
            [&](Text text) {
              options.scale = parse_number("--scale", text, 0.0f, 100.0f);
              if (options.scale < 0.01f) throw InputError({"--scale"}, "it must be 0.01 or more");
            });
  add_value(command, "--exposure", "STOPS", "Brighter than matches the footage, or off",
            [&](Text text) { options.exposure_stops = parse_exposure(text); });
  add_value(command, "--quality", "Q", "auto, draft or full",
            [&](Text text) { options.quality = parse_quality(text); });
}

void add_experiment_flags(CLI::App& command, ExperimentOptions& options) {
  using Text = const std::string&;
  add_value(command, "--out", "DIR", "The folder to fill; the same command resumes in it",
            [&](Text text) { options.out = text; });
  command.get_option("--out")->required();
  add_value(command, "--jobs", "N", "Trials at once; 0 for one on each core",
            [&](Text text) { options.jobs = parse_number("--jobs", text, 0, 1024); });
}

int run_command_line(int argc, char** argv) {
  CLI::App program("Virtual humans who know only what they have sensed.", "umwelt");
  program.set_version_flag("--version", "umwelt " UMWELT_VERSION);
  program.require_subcommand(0, 1);
  Options options;
  std::string subject(default_scene);
  bool from_poses = false;

  CLI::App* run = program.add_subcommand("run", "Run a scene in a headset, a window or headless");
  run->add_option("SCENE", subject, "A file, or a shipped scene's name")->capture_default_str();
  add_show_flags(*run, options);
  add_room(*run, options);
  run->add_flag("--microphone", options.microphone, "Let the actors hear how loud you are");

  CLI::App* replay = program.add_subcommand("replay", "Run a recorded run again, and compare");
  replay->add_option("DIR", subject, "A run folder")->required();
  add_show_flags(*replay, options);
  replay->add_flag("--poses", from_poses, "Play the recorded poses back, without simulating");

  std::string actor;
  CLI::App* look = program.add_subcommand("look", "Write an actor's view and memory to files");
  look->add_option("SCENE", subject, "A file, or a shipped scene's name")->required();
  add_look_flags(*look, actor, options);

  ExperimentOptions study;
  CLI::App* experiment =
      program.add_subcommand("experiment", "Run a scene over factors and seeds, and report");
  experiment->add_option("FILE", subject, "An experiment file, or a shipped study's name")
      ->required();
  add_experiment_flags(*experiment, study);

  RoomSource source;
  CLI::App* room = program.add_subcommand("room", "Save a real room as a scene file");
  add_room_flags(*room, source, options);

  CompositeOptions film;
  CLI::App* composite = program.add_subcommand("composite", "Put a scene into real footage");
  composite->add_option("SCENE", subject, "A file, or a shipped scene's name")->required();
  add_composite_flags(*composite, film);
  add_seed(*composite, options);
  add_overrides(*composite, options);
  add_room(*composite, options);
  CLI::App* board =
      program.add_subcommand("board", "Write a board to print, for matching a camera");
  add_board_flags(*board, "F.pdf", "The file to write, which must not exist", film);
  CLI::App* calibrate = program.add_subcommand("calibrate", "Measure a lens from views of a board");
  add_footage_flags(*calibrate, film.footage);
  add_board_flags(*calibrate, "F.yml", "The file to write, which must not exist", film);

  GestureOptions gestures;
  const auto take_gesture_file = [&](const std::string& text) { gestures.gestures = text; };
  CLI::App* recognise = program.add_subcommand("recognise", "Print the gestures in a motion file");
  recognise->add_option("FILE", subject, "BVH, a user.csv, or a CSV of joints")->required();
  add_motion_flags(*recognise, gestures);
  add_value(*recognise, "--gestures", "FILE", "Look for these taught ones too", take_gesture_file);
  recognise->add_flag("--cues", gestures.cues, "Also print each strike's first warning");

  std::vector<std::string> examples;
  CLI::App* teach = program.add_subcommand("teach", "Learn a gesture from three examples");
  teach->add_option("NAME", subject, "What to call it")->required();
  teach->add_option("EXAMPLES", examples, "Motion files, or parts of them, as in user.csv@2.5-4")
      ->required()
      ->expected(3, 10);
  add_value(*teach, "--out", "FILE", "The file of gestures to make or add to", take_gesture_file);
  teach->get_option("--out")->required();
  add_motion_flags(*teach, gestures);

  CLI::App* scenes = program.add_subcommand("scenes", "List the shipped scenes");
  CLI::App* check = program.add_subcommand("check", "Load a scene, and say what is wrong with it");
  check->add_option("FILE", subject, "A file, or a shipped scene's name")->required();
  add_overrides(*check, options);
  add_room(*check, options);
  CLI::App* doctor = program.add_subcommand("doctor", "Look for a headset, GL, sound and ffmpeg");

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? exit_code::ran : exit_code::bad_input;
  }
  if (run->parsed()) {
    const bool in_real_room = options.ar || run->count("--room") > 0;
    return run_command(in_real_room && run->count("SCENE") == 0 ? "visit" : subject, options);
  }
  if (replay->parsed()) {
    if (replay->count("--mode") == 0 && !options.ar && !options.realign)
      options.mode = Mode::headless;
    return from_poses ? play_back_command(subject, options) : replay_command(subject, options);
  }
  if (look->parsed()) return look_command(subject, actor, options);
  if (experiment->parsed()) return experiment_command(subject, study);
  if (room->parsed()) return room_command(source, options);
  film.scene = options.scene;
  if (composite->parsed()) return composite_command(subject, film);
  if (board->parsed()) return board_command(film);
  if (calibrate->parsed()) return calibrate_command(film);
  if (recognise->parsed()) return recognise_command(subject, gestures);
  if (teach->parsed()) return teach_command(subject, examples, gestures);
  if (scenes->parsed()) return scenes_command();
  if (check->parsed()) return check_command(subject, options.scene);
  if (doctor->parsed()) return doctor_command();
  std::fputs(program.help().c_str(), stderr);
  return exit_code::bad_input;
}

}  // namespace
}  // namespace umwelt

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // Into a pipe too, news comes as it happens.
  try {
    return umwelt::run_command_line(argc, argv);
  } catch (const umwelt::InputError& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return umwelt::exit_code::bad_input;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "umwelt: %s\n", error.what());
    return umwelt::exit_code::fault;
  }
}
