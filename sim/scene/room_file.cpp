#include "sim/scene/room_file.hpp"

#include <fmt/format.h>

#include "assets/embedded.hpp"
#include "assets/ply.hpp"
#include "assets/rooms/capture.hpp"
#include "assets/rooms/furniture.hpp"
#include "assets/rooms/plain_form.hpp"
#include "assets/rooms/scan.hpp"
#include "assets/user_file.hpp"
#include "assets/yaml.hpp"
#include "sim/records/files.hpp"
#include "sim/scene/forms.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// Of scene files that each take their room from the next.
constexpr int longest_chain = 8;

/// `keys` may give a `scale` and an `up`.
RealRoom scanned_room(const fs::path& file, const Field& keys, Sources& sources) {
  ModelFile read = read_model(file);
  sources.used.insert(read.files.begin(), read.files.end());
  for (ModelPart& part : read.model.parts) transform(part, scale_and_up(keys));
  RealRoom room;
  take_scan(room, read.model);
  check_size(room.scan, {file.string()});
  if (keys.find("pieces") == nullptr) take_named_furniture(room, read.model);
  if (keys.find("up") == nullptr && keys.find("floor") == nullptr && seems_on_its_side(room.scan)) {
    sources.warnings.insert(fmt::format(
        "{} is taller than it is long; if it lies on its side, write `room: {{scan: FILE, up: z}}`",
        file.string()));
  }
  return room;
}

RealRoom written_room(const Field& map, Sources& sources) {
  const Field* scan = map.find("scan");
  RealRoom room = scan != nullptr ? scanned_room(sources.resolve(*scan), map, sources) : RealRoom{};
  read_plain_form(map, room);
  return room;
}

/// Changes the folder of `sources` to that of each scene file on the way.
RealRoom room_in(fs::path file, Sources& sources) {
  for (int link = 0; link < longest_chain; ++link) {
    const std::string extension = extension_of(file);
    if (extension == ".json") return read_capture(file);
    if (extension == ".glb" || extension == ".gltf" || extension == ".obj" || extension == ".ply") {
      RealRoom room = scanned_room(file, {}, sources);
      find_floor_and_height(room, {file.string()});
      find_furniture(room);
      return room;
    }
    if (extension != ".yaml" && extension != ".yml") {
      throw InputError({file.string()},
                       "a room must be a Quest's capture (.json), a scan (.glb, "
                       ".gltf, .obj or .ply) or a scene file (.yaml)");
    }
    Field scene = read_yaml(file);
    lower_keys(scene, {});
    const Field* room = scene.find("room");
    if (room == nullptr) throw InputError({file.string()}, "this scene has no `room`");
    sources.folder = file.parent_path();
    if (room->kind != Field::Kind::scalar) return written_room(*room, sources);
    file = sources.resolve(*room);
  }
  throw InputError({file.string()}, "its `room` leads from scene to scene and never to a room");
}

std::string visit_without_a_room() {
  Field visit = parse_yaml(embedded("scenes/visit.yaml"), "visit");
  std::erase_if(visit.children, [](const Field& entry) {
    return entry.key == "format" || entry.key == "description" || entry.key == "room";
  });
  return to_yaml(visit);
}

}  // namespace

RealRoom read_room_file(const fs::path& file) {
  Sources sources;
  return room_in(file, sources);
}

RealRoom read_room(const Field& value, Sources& sources) {
  if (value.kind != Field::Kind::scalar) return written_room(value, sources);
  const fs::path folder = sources.folder;
  RealRoom room = room_in(sources.resolve(value), sources);
  sources.folder = folder;
  return room;
}

void save_room_scene(const RealRoom& room, const fs::path& scene_file) {
  const bool scanned = !room.scan.triangles.empty();
  const fs::path scan_file = fs::path(scene_file).replace_extension(".scan.ply");
  const std::string text = "format: 1\n" +
                           to_plain_form(room, scanned ? scan_file.filename().string() : "") +
                           visit_without_a_room();
  RealRoom read_back;
  read_plain_form(parse_yaml(text, scene_file.string())["room"], read_back);

  claim_file(scene_file);
  if (scanned) write_new_file(scan_file, to_ply(room.scan, room.scan_colours));
  write_new_file(scene_file, text);
}

}  // namespace umwelt
