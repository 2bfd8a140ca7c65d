#include "app/dataset/view_files.hpp"

#include <fmt/format.h>

#include <bit>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "sim/records/json_string.hpp"
#include "world/crowd_view.hpp"

namespace umwelt {
namespace {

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
  if (is_member(entity)) {
    return simulation.snapshot().crowd->name_of(entity) + '/' +
           name_of(joint_at(static_cast<int>(part_of(id))));
  }
  const Scene& scene = simulation.scene();
  const std::size_t index = static_cast<std::size_t>(entity) - 1;
  const std::size_t early = scene.things.size();
  const Thing& thing =
      *(index < early ? scene.things[index] : scene.latecomers.at(index - early)).thing;
  return thing.alike ? thing.alike->look : thing.name;
}

}  // namespace

std::string ids_file(const View& view) { return npy_file(view.ids, view.camera, "u4"); }
std::string depth_file(const View& view) { return npy_file(view.depth_m, view.camera, "f4"); }

std::string camera_file(const View& view, Tick tick, const std::string& actor,
                        const Simulation& simulation) {
  const EyeCamera& camera = view.camera;
  const Eigen::Matrix3f turn = camera.world_from_eye.rotation.normalized().toRotationMatrix();
  std::string text = fmt::format(
      "{{\n  \"format\": 1,\n  \"actor\": {},\n  \"t\": {:.4f},\n"
      "  \"width\": {},\n  \"height\": {},\n  \"range\": {},\n"
      "  \"fx\": {},\n  \"fy\": {},\n  \"cx\": {},\n  \"cy\": {},\n  \"world_from_eye\": [\n",
      json_string(actor), seconds_at(tick), camera.width, camera.height, camera.range_m,
      camera.focal_px, camera.focal_px, camera.width / 2.0, camera.height / 2.0);
  for (int row = 0; row < 3; ++row) {
    text += fmt::format("    [{}, {}, {}, {}],\n", turn(row, 0), turn(row, 1), turn(row, 2),
                        camera.world_from_eye.position[row]);
  }
  text += "    [0, 0, 0, 1]\n  ],\n  \"names\": {";
  const char* separator = "";
  for (const SurfaceId id : std::set(view.ids.begin(), view.ids.end())) {
    if (id == 0) continue;
    text += fmt::format("{}\n    \"{}\": {}", std::exchange(separator, ","), id,
                        json_string(name_of(id, simulation)));
  }
  return text + "\n  }\n}\n";
}

}  // namespace umwelt
