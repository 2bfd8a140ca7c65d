#pragma once
#include <filesystem>

#include "assets/real_room.hpp"

namespace umwelt {

/// Reads a room that a Meta Quest captured, as JSON: labelled planes and boxes, and a scan. Throws
/// InputError.
RealRoom read_capture(const std::filesystem::path& file);

}  // namespace umwelt
