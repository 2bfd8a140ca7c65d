#include "tests/fuzz/targets.hpp"

#include "app/composite/camera/pose_files.hpp"
#include "assets/grid_map.hpp"
#include "assets/model_file.hpp"
#include "assets/overrides.hpp"
#include "assets/props/prop.hpp"
#include "assets/rigged_model.hpp"
#include "assets/rooms/capture.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "body/clip/capture.hpp"
#include "body/clip/keyframes.hpp"
#include "perception/gestures/taught_file.hpp"
#include "sim/experiment/trial.hpp"
#include "sim/records/event_lines.hpp"
#include "sim/records/glimpse_file.hpp"
#include "sim/records/input_log.hpp"
#include "sim/records/poses_file.hpp"
#include "sim/records/summary.hpp"
#include "sim/records/trajectories.hpp"
#include "sim/scene/scene_file.hpp"
#include "sim/simulation.hpp"
#include "sim/timeline.hpp"
#include "tests/support/scratch.hpp"

namespace umwelt::test {
namespace {

using File = const std::filesystem::path&;

void expect(bool holds, const char* fact) {
  if (!holds) throw std::logic_error(std::string("it is not so that ") + fact);
}

void expect_finite(const Transform& frame) {
  expect(frame.position.allFinite() && frame.rotation.coeffs().allFinite(), "each pose is finite");
}

void expect_sound(const Mesh& mesh) {
  for (const Vec3& position : mesh.positions) expect(position.allFinite(), "each vertex is finite");
  for (const Triangle& triangle : mesh.triangles)
    expect(std::ranges::max(triangle) < mesh.positions.size(), "each corner is a vertex");
}

void expect_sound(const Model& model) {
  for (const ModelPart& part : model.parts) {
    expect_sound(part.mesh);
    expect(part.normals.size() == part.mesh.positions.size(), "each vertex has a normal");
    for (const Vec3& normal : part.normals) expect(normal.allFinite(), "each normal is finite");
  }
}

void expect_sound(const Clip& clip) {
  expect(!clip.frames.empty() && clip.frame_s > 0, "a clip has frames");
  for (const ClipFrame& frame : clip.frames) {
    for (const Quat& turn : frame.turns) expect_finite({frame.pelvis, turn});
  }
}

/// Its first line, if it starts with `#--set `, is applied to the rest.
void yaml(File file) {
  constexpr std::string_view mark = "#--set ";
  const std::string text = read_user_text(file);
  Field root = parse_yaml(text, file.string());
  if (text.starts_with(mark))
    apply_override(root, text.substr(mark.size(), text.find('\n') - mark.size()));
  static_cast<void>(to_yaml(root));
}

/// The files that it names are other targets' inputs.
void scene(File file) {
  const Scene scene = parse_scene(read_user_text(file), fuzz_inputs() / "scene");
  for (const auto* things : {&scene.things, &scene.latecomers}) {
    for (const ThingState& state : *things) {
      expect_finite(state.pose);
      expect_sound(state.thing->shape->mesh());
    }
  }
  for (const ActorSetup& actor : scene.actors) expect_finite(actor.ground);
  if (scene.user) expect_finite(scene.user->ground);
  if (scene.camera) expect_finite(scene.camera->world_from_eye);
}

void experiment(File file) {
  const Experiment experiment = load_experiment(file.string());
  static_cast<void>(trial_at(experiment, count_trials(experiment) - 1));
}

void prop(File file) { expect_sound(read_prop(file).model); }
void keyframes(File file) { expect_sound(clip_of_keyframes(read_yaml(file))); }
void gestures(File file) { static_cast<void>(read_taught_gestures(file)); }
void model(File file) { expect_sound(read_model(file).model); }

void bvh(File file) {
  expect_sound(clip_of(capture_of(read_animation(file), {}, {file.string()})));
}

void rigged(File file) {
  for (const RiggedPart& part : read_rigged_model(file).parts) expect_sound(part.surface.mesh);
  for (const std::vector<Transform>& frame : read_animation(file).frames)
    std::ranges::for_each(frame, expect_finite);
}

void map(File file) {
  const GridMap map = read_grid_map(file);
  expect(std::ssize(map.walls) == std::ptrdiff_t{map.columns} * map.rows, "a map has each cell");
}

void room(File file) {
  const RealRoom room = read_capture(file);
  expect_sound(room.scan);
  expect(std::isfinite(room.floor_y + room.height_m), "a room has a floor and a ceiling");
  for (const RealRoom::Piece& piece : room.pieces) expect_finite(piece.world_from_box);
}

/// A table of joints, or a user.csv.
void csv(File file) {
  for (const Glimpse& glimpse : read_glimpses(file, {})) {
    for (const std::optional<Vec3>& mark : glimpse.marks)
      expect(!mark || mark->allFinite(), "each joint is finite");
  }
}

void trajectories(File file) {
  for (const auto& path : parse_trajectories(read_user_text(file), file.string(), {})) {
    for (const Vec2& place : path) expect(place.allFinite(), "each place is finite");
  }
}

void inputs(File file) { static_cast<void>(parse_input_log(read_user_text(file), file.string())); }

void events(File file) { static_cast<void>(parse_said(read_user_text(file), file.string())); }
void summary(File file) {
  static_cast<void>(parse_checkpoint(read_user_text(file), file.string()));
}

/// Played on one scene, which lacks what the runs of others had.
void poses(File file) {
  static const Scene scene = load_scene((fuzz_inputs() / "scene/crowds.yaml").string());
  static const Snapshot start = Simulation(scene, 1).snapshot();
  PoseReader reader(file, all_forms(scene));
  for (Snapshot world = start; reader.next(world);) {
    for (const ThingState& state : world.things) expect_finite(state.pose);
    for (const PersonState& state : world.people)
      std::ranges::for_each(state.pose.joints, expect_finite);
  }
}

void camera(File file) {
  const Lens lens = read_lens_file(file).lens;
  expect(lens.fx > 0 && std::isfinite(lens.fx + lens.fy + lens.cx + lens.cy), "a lens is finite");
}

void tum(File file) {
  for (const TimedPose& pose : read_timed_poses(file, 1)) expect_finite(pose.world_from_eye);
}

/// A model's three files are joined by lines of `====`, and are binary if there is a zero byte.
void colmap(File file) {
  constexpr std::string_view joint = "\n====\n";
  std::string rest = read_user_file(file);
  const std::string extension = rest.find('\0') == std::string::npos ? ".txt" : ".bin";
  Scratch folder;
  for (const std::string stem : {"cameras", "images", "points3D"}) {
    const std::size_t end = std::min(rest.find(joint), rest.size());
    folder.write(stem + extension, rest.substr(0, end));
    rest.erase(0, end + joint.size());
  }
  for (const auto& [name, pose] : read_colmap_model(folder.path()).poses) expect_finite(pose);
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  static const std::vector<FuzzTarget> targets{{"yaml", ".yaml", yaml},
                                               {"scene", ".yaml", scene},
                                               {"experiment", ".yaml", experiment},
                                               {"prop", ".yaml", prop},
                                               {"keyframes", ".yaml", keyframes},
                                               {"gestures", ".yaml", gestures},
                                               {"obj", ".obj", model},
                                               {"ply", ".ply", model},
                                               {"gltf", ".gltf", model},
                                               {"rigged", ".gltf", rigged},
                                               {"bvh", ".bvh", bvh},
                                               {"map", ".map", map},
                                               {"room", ".json", room},
                                               {"csv", ".csv", csv},
                                               {"trajectories", ".txt", trajectories},
                                               {"inputs", ".jsonl", inputs},
                                               {"events", ".jsonl", events},
                                               {"summary", ".json", summary},
                                               {"poses", ".bin", poses},
                                               {"camera", ".yml", camera},
                                               {"tum", ".txt", tum},
                                               {"colmap", ".colmap", colmap}};
  return targets;
}

std::filesystem::path fuzz_inputs() { return UMWELT_FUZZ_INPUTS; }

}  // namespace umwelt::test
