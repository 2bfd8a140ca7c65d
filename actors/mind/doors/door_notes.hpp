#pragma once
#include <map>

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/time.hpp"

namespace umwelt {

/// What she has felt of one door.
struct DoorNote {
  Transform tried_at;  ///< Its pose when it would not move. Seen elsewhere, it is another matter.
  Tick tried = 0;
  bool resists_forward = false;  ///< Along its freedom's axis.
  bool resists_backward = false;
};

struct DoorNotes {
  std::map<EntityId, DoorNote> of;
};

}  // namespace umwelt
