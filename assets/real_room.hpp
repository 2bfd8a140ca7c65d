#pragma once
#include <string>
#include <vector>

#include "core/mesh.hpp"

namespace umwelt {

/// A real room, as a headset's runtime, a capture or a tracing hand gave it.
struct RealRoom {
  /// A piece of furniture, or something flat on a wall.
  struct Piece {
    std::string label;         ///< In lower case: "table", "couch", "storage", "door_frame".
    Transform world_from_box;  ///< The box's centre, and a turn about Y.
    Vec3 size_m = Vec3::Zero();
  };

  std::vector<Vec2> outline;  ///< The floor's corners in x and z. A wall stands on each edge.
  float floor_y = 0;
  float height_m = 2.5f;
  std::vector<Piece> pieces;
  Mesh scan;  ///< May be empty.
  /// None, or two points that the user can find and touch again on another day.
  std::vector<Vec3> marks;
};

}  // namespace umwelt
