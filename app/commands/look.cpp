#include <fmt/format.h>

#include <bit>
#include <set>
#include <utility>

#include "app/commands/commands.hpp"
#include "app/mind/view_picture.hpp"
#include "core/error.hpp"
#include "perception/memory/belief.hpp"
#include "perception/memory/octomap_file.hpp"
#include "sim/records/files.hpp"
#include "sim/records/json_records.hpp"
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
}  // namespace look_file

void claim(const std::filesystem::path& folder) {
  if (folder.empty()) throw InputError({"--out"}, "name a folder");
  std::error_code error;
  for (const char* name :
       {look_file::ids, look_file::depth, look_file::camera, look_file::memory, look_file::view}) {
    if (!std::filesystem::exists(folder / name, error)) continue;
    throw InputError(
        {folder.string()},
        fmt::format("already holds {}, which is never overwritten: name a new folder", name));
  }
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError({folder.string()}, "cannot make the folder: " + error.message());
}

/// Runs until her belief holds the last glance that she took by `at`, or else her first, and none
/// that is later.
void run_until_taken_in(Simulation& simulation, std::size_t actor, Tick at) {
  const auto user = scripted_user(simulation.scene(), simulation.snapshot());
  const auto step = [&] { simulation.step(user->next(simulation.snapshot())); };
  while (simulation.snapshot().tick < at || simulation.glance(actor).wide.ids.empty()) step();
  const Tick taken_at = simulation.glance(actor).tick;
  while (simulation.belief(actor).last_glance().tick < taken_at) step();
}

/// Version 1.0 of NumPy's format, whose data starts at a multiple of 64 bytes.
template <class Number>
std::string npy_file(const std::vector<Number>& pixels, const EyeCamera& camera,
                     std::string_view type) {
  constexpr std::size_t data_at = 128;
  std::string bytes{'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, data_at - 10, 0};
  bytes += fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                       std::endian::native == std::endian::little ? '<' : '>', type, camera.height,
                       camera.width);
  bytes.resize(data_at, ' ');
  bytes.back() = '\n';
  return bytes.append(reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Number));
}

/// What was seen may have been taken out of the world since.
std::string name_of(SurfaceId id, const Simulation& simulation) {
  const EntityId entity = entity_of(id);
  if (const PersonState* state = simulation.snapshot().person(entity)) {
    return state->person->name + '/' + name_of(joint_at(static_cast<int>(part_of(id))));
  }
  const Scene& scene = simulation.scene();
  const std::size_t index = static_cast<std::size_t>(entity) - 1;
  const std::size_t early = scene.things.size();
  const Thing& thing =
      *(index < early ? scene.things[index] : scene.latecomers.at(index - early)).thing;
  return thing.alike ? thing.alike->look : thing.name;
}

std::string camera_file(const Glance& glance, const std::string& actor,
                        const Simulation& simulation) {
  const EyeCamera& camera = glance.wide.camera;
  const Eigen::Matrix3f turn = camera.world_from_eye.rotation.normalized().toRotationMatrix();
  std::string text = fmt::format(
      "{{\n  \"format\": 1,\n  \"actor\": {},\n  \"t\": {:.4f},\n"
      "  \"width\": {},\n  \"height\": {},\n  \"range\": {},\n"
      "  \"fx\": {},\n  \"fy\": {},\n  \"cx\": {},\n  \"cy\": {},\n  \"world_from_eye\": [\n",
      json_string(actor), seconds_at(glance.tick), camera.width, camera.height, camera.range_m,
      camera.focal_px, camera.focal_px, camera.width / 2.0, camera.height / 2.0);
  for (int row = 0; row < 3; ++row) {
    text += fmt::format("    [{}, {}, {}, {}],\n", turn(row, 0), turn(row, 1), turn(row, 2),
                        camera.world_from_eye.position[row]);
  }
  text += "    [0, 0, 0, 1]\n  ],\n  \"names\": {";
  const char* separator = "";
  for (const SurfaceId id : std::set(glance.wide.ids.begin(), glance.wide.ids.end())) {
    if (id == 0) continue;
    text += fmt::format("{}\n    \"{}\": {}", std::exchange(separator, ","), id,
                        json_string(name_of(id, simulation)));
  }
  return text + "\n  }\n}\n";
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
  claim(options.out);

  Simulation simulation(std::move(scene), options.threads);
  run_until_taken_in(simulation, actor, ticks_in(options.seconds.value_or(0)));
  const Belief& belief = simulation.belief(actor);
  const Glance& glance = belief.last_glance();
  const View& view = glance.wide;
  replace_file(options.out / look_file::ids, npy_file(view.ids, view.camera, "u4"));
  replace_file(options.out / look_file::depth, npy_file(view.depth_m, view.camera, "f4"));
  replace_file(options.out / look_file::camera, camera_file(glance, name, simulation));
  replace_file(options.out / look_file::memory, octomap_file(belief.space()));
  write_png(view_picture(view), options.out / look_file::view);
  fmt::print("What {} saw at {:.2f} s is in {}\n", name, seconds_at(glance.tick),
             options.out.string());
  return exit_code::ran;
}

}  // namespace umwelt
