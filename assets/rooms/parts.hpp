#pragma once
#include <string>
#include <vector>

#include "assets/model.hpp"
#include "assets/real_room.hpp"

namespace umwelt {

/// What becomes one thing of a scene.
struct RoomPart {
  std::string label;
  Transform pose;
  Model model;
};

/// The floor, the pieces in their order, each wall and the ceiling.
///
/// A scan says best what hides what, so each part keeps the triangles that are nearest it. But a
/// scan has bumps and holes, so the floor, the walls and the top of each table are flat slabs, and
/// a piece that the scan missed gets a plain shape.
std::vector<RoomPart> parts_of(const RealRoom& room);

}  // namespace umwelt
