#pragma once
#include <map>

#include "sim/event.hpp"
#include "world/physics.hpp"

namespace umwelt {

/// Logs each stroke on a ball, and each rally's length, from what truly happened.
/// No player is told any of it.
class Umpire {
 public:
  /// After physics.
  void step(const Snapshot& world, std::span<const Bounce> bounces, std::vector<Event>& events);

 private:
  struct Rally {
    std::string ball;
    std::string last_player;
    Tick last_stroke = 0;
    int strokes = 0;
    int bounces = 0;  ///< Since the last stroke.
  };

  void note(const Snapshot& world, const Bounce& bounce, std::vector<Event>& events);

  std::map<EntityId, Rally> rallies_;  ///< By ball.
};

}  // namespace umwelt
