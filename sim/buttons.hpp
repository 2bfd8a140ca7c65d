#pragma once
#include <map>

#include "sim/event.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Tells when a button goes down, whatever pushed it.
class Buttons {
 public:
  /// After physics. Gives those that have just gone down, each of which clicks and is logged.
  std::vector<EntityId> step(Snapshot& world, std::vector<Event>& events);

 private:
  std::map<EntityId, Tick> last_down_;
};

}  // namespace umwelt
