#pragma once
#include <map>
#include <optional>
#include <string_view>

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/time.hpp"

namespace umwelt {

/// What she has felt of one door.
struct DoorNote {
  struct Defeat {
    std::string_view why;  ///< Follows the door's name.
    Vec3 edge;             ///< Where its free edge was. Seen elsewhere, it is worth another try.
    Tick at = 0;
  };

  int gives = 0;   ///< The sign of the travel by which it last opened; 0 until it has.
  int doubts = 0;  ///< How often she has put a failure down to someone on its other side.
  std::optional<Defeat> defeat;
};

struct DoorNotes {
  std::map<EntityId, DoorNote> of;
};

}  // namespace umwelt
