#pragma once
#include <span>
#include <string>

#include "assets/model_file.hpp"

namespace umwelt {

/// One of the formats behind `read_model`: text or binary, with vertex colours.
ModelFile read_ply(const std::filesystem::path& file);

/// The bytes of a binary PLY file. `colours` are linear: one for each position, or none.
std::string to_ply(const Mesh& mesh, std::span<const Vec3> colours);

}  // namespace umwelt
