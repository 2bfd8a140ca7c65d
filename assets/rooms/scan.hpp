#pragma once
#include "assets/model.hpp"
#include "assets/real_room.hpp"

namespace umwelt {

constexpr float least_floor_m2 = 0.5f;
constexpr float lowest_ceiling_m = 1.5f;
/// A scan's floor is bumpy. What rises no higher than this above it is taken to be flat.
constexpr float floor_bumps_m = 0.06f;

/// Makes a model the room's scan. Its colours and textures are kept as a colour at each vertex.
void take_scan(RealRoom& room, const Model& model);

/// Throws InputError if the scan is too large or too small to be of a room, in metres.
void check_size(const Mesh& scan, const Origin& origin);

/// From the scan's broad, level surfaces. Throws InputError if it has none.
void find_floor_and_height(RealRoom& room, const Origin& origin);

/// Whether it has the proportions of a room that was scanned with +Z up.
bool seems_on_its_side(const Mesh& scan);

}  // namespace umwelt
