#pragma once
#include <string>

#include "assets/field.hpp"
#include "assets/real_room.hpp"

// A room as it is written in a scene file.
namespace umwelt {

/// Fills in `room`, which already has the `scan` if the map names one. Throws InputError.
void read_plain_form(const Field& map, RealRoom& room);

/// The key `room` and its map, to the millimetre. `scan_file` is empty if there is no scan.
std::string to_plain_form(const RealRoom& room, const std::string& scan_file);

}  // namespace umwelt
