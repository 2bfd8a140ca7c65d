#include "app/command_line/shared_flags.hpp"
#include "app/commands/composite.hpp"
#include "app/commands/flow.hpp"
#include "app/commands/room.hpp"

namespace umwelt {
namespace {

void describe_room(Command& command) {
  auto& source = command.keep<RoomSource>();
  auto& options = command.keep<Options>();
  command.text("FILE", "", "A Quest capture, a glTF, OBJ or PLY scan, or a saved room",
               source.file);
  command.flag("--detect", "Take the planes that the headset finds", [&] { source.detect = true; });
  command.flag("--trace",
               "Trace it in a headset with a finger or a controller; with FILE, add to that",
               [&] { source.trace = true; });
  command.required_text("--out", "F.yaml", "The scene file to write, which must not exist",
                        options.out);
  add_headset_flags(command, options);
  command.action = [&] { return room_command(source, options); };
}

void add_board(Command& command, CameraOptions& camera) {
  command.value("--board", "KIND:CxR:M", "As in charuco:5x7:0.04 or chess:9x6:0.025",
                [&](Text text) { camera.board = parse_board(text); });
}

void add_footage(Command& command, FootageOptions& footage) {
  command.required_text("--footage", "PATH",
                        "A video, a photo, a folder of frames, or a camera's device", footage.path);
  command.number("--rate", "HZ", "Of footage that states none; 30 unless given", footage.rate_hz,
                 1.0, 1e3);
  command.number("--seconds", "S", "Take only this much, or hold a photo for this long",
                 footage.seconds, 0.0, 1e6);
}

void add_matching(Command& command, CameraOptions& camera) {
  command.text("--camera", "FILE", "Its lens, as OpenCV's YAML or JSON; guessed unless given",
               camera.lens);
  add_board(command, camera);
  command.value("--floor", "WxD", "Match by a rectangle of these metres on the floor",
                [&](Text text) { camera.rectangle_m = parse_rectangle(text); });
  command.value("--corners", "\"X,Y ...\"", "Its four corners in the first frame; else click them",
                [&](Text text) { camera.corners_px = parse_corners(text); });
  command.text("--poses", "PATH", "Match by a TUM trajectory or a COLMAP model", camera.poses);
  command.value("--up", "AXIS", "Of the poses: y, z, or auto to find the floor",
                [&](Text text) { camera.up = parse_up(text); });
  command.suggest("--up", {"y", "z", "auto"});
}

void describe_composite(Command& command) {
  const std::string& scene = add_scene(command);
  auto& options = command.keep<CompositeOptions>();
  add_footage(command, options.footage);
  command.required_text("--out", "DIR", "The folder to write, which must hold no other run",
                        options.out);
  add_matching(command, options.camera);
  command.number("--scale", "S", "How large the scene appears: 0.1 for a tenth of life size",
                 options.scale, 0.01f, 100.0f);
  command.value("--exposure", "STOPS", "Brighter than matches the footage, or off",
                [&](Text text) { options.exposure_stops = parse_exposure(text); });
  add_quality(command, options.quality);
  add_seed(command, options.scene);
  add_overrides(command, options.scene);
  add_room(command, options.scene);
  command.action = [&] { return composite_command(scene, options); };
}

void describe_board(Command& command) {
  auto& options = command.keep<CompositeOptions>();
  add_board(command, options.camera);
  command.required_text("--out", "F.pdf", "The file to write, which must not exist", options.out);
  command.action = [&] { return board_command(options); };
}

void describe_calibrate(Command& command) {
  auto& options = command.keep<CompositeOptions>();
  add_footage(command, options.footage);
  add_board(command, options.camera);
  command.required_text("--out", "F.yml", "The file to write, which must not exist", options.out);
  command.action = [&] { return calibrate_command(options); };
}

void describe_flow(Command& command) {
  auto& options = command.keep<FlowOptions>();
  command.required_text("VIDEO", "", "From a camera that stands still; or a folder of pictures",
                        options.video);
  command.number("--width", "M", "Of the ground that shows, if it is seen from straight above",
                 options.width_m, 0.5, 1e3);
  command.values("--match", "COLUMN,ROW=X,Z",
                 "A pixel and its place on the ground; give four or more", options.matches);
  command.number("--seconds", "S", "Use only so much of it", options.seconds, 0.1, 1e5);
  command.required_text("--out", "FILE", "The trajectories to write", options.out);
  command.action = [&] { return flow_command(options); };
}

}  // namespace

void add_mixed_reality_commands(const AddCommand& add) {
  describe_room(add("room", "Save a real room as a scene file"));
  describe_composite(add("composite", "Put a scene into real footage"));
  describe_board(add("board", "Write a board to print, for matching a camera"));
  describe_calibrate(add("calibrate", "Measure a lens from views of a board"));
  describe_flow(add("flow", "Turn the motion in a video into guidance for a crowd"));
}

}  // namespace umwelt
