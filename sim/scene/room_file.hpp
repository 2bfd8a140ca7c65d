#pragma once
#include <filesystem>

#include "assets/real_room.hpp"

namespace umwelt {

struct Field;
struct Sources;

/// Reads a Quest's capture, a glTF, OBJ or PLY scan, or a scene file that has a `room`. Throws
/// InputError.
RealRoom read_room_file(const std::filesystem::path& file);

/// The value of a scene's `room`: the name of any such file, or the room written out.
RealRoom read_room(const Field& value, Sources& sources);

/// Writes the scene `visit` with this room in it. The scan of NAME.yaml goes beside it, into
/// NAME.scan.ply. Throws InputError if either file exists, or if the room could not be read back.
void save_room_scene(const RealRoom& room, const std::filesystem::path& scene_file);

}  // namespace umwelt
