#include "app/command_line/command.hpp"
#include "app/commands/recognise.hpp"

namespace umwelt {
namespace {

GestureOptions& add_motion_flags(Command& command) {
  auto& options = command.keep<GestureOptions>();
  command.value("--scale", "S", "Metres for each of the file's units; guessed unless given",
                [&](Text text) {
                  options.metres_per_unit = flag_number("--scale", text, 0.0, 1e3);
                  if (options.metres_per_unit == 0)
                    throw InputError({"--scale"}, "it must be over 0");
                });
  command.number(
      "--rate", "HZ",
      "Look this often; for a table with no times, the rate of its rows, 30 unless given",
      options.rate_hz, 1.0, 1e3);
  return options;
}

void describe_recognise(Command& command) {
  auto& file = command.keep<std::filesystem::path>();
  command.required_text("FILE", "", "BVH, a user.csv, or a CSV of joints", file);
  GestureOptions& options = add_motion_flags(command);
  command.text("--gestures", "FILE", "Look for these taught ones too", options.gestures);
  command.flag("--cues", "Also print each strike's first warning", [&] { options.cues = true; });
  command.action = [&] { return recognise_command(file, options); };
}

void describe_teach(Command& command) {
  auto& name = command.keep<std::string>();
  auto& examples = command.keep<std::vector<std::string>>();
  command.required_text("NAME", "", "What to call it", name);
  command.arguments("EXAMPLES", "Motion files, or parts of them, as in user.csv@2.5-4", examples, 3,
                    10);
  GestureOptions& options = add_motion_flags(command);
  command.required_text("--out", "FILE", "The file of gestures to make or add to",
                        options.gestures);
  command.action = [&] { return teach_command(name, examples, options); };
}

}  // namespace

void add_gesture_commands(const AddCommand& add) {
  describe_recognise(add("recognise", "Print the gestures in a motion file"));
  describe_teach(add("teach", "Learn a gesture from three examples"));
}

}  // namespace umwelt
