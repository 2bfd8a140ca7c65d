#pragma once
#include <optional>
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
    std::optional<float> seat_m;  ///< The height of a seat above the box's foot, if it is known.
    std::optional<Vec2> facing;   ///< A point, in x and z, that a seat faces; likewise.
    /// The box was only fitted round triangles of the scan, and says nothing more than they do.
    bool fitted = false;
  };

  /// The floor's corners in x and z, either way round. A wall stands on each edge. Empty where a
  /// scan is all that there is.
  std::vector<Vec2> outline;
  float floor_y = 0;
  float height_m = 2.5f;
  std::vector<Piece> pieces;
  Mesh scan;                       ///< May be empty.
  std::vector<Vec3> scan_colours;  ///< Linear; one for each of its positions, or none.
  /// None, or two points that the user can find and touch again on another day.
  std::vector<Vec3> marks;
};

}  // namespace umwelt
