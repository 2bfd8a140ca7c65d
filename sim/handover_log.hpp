#pragma once
#include "sim/event.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// Tells the phases of each handover as events: `offered`, `reach`, `contact`, and `released` or
/// `withdrawn`. It reads the true world, so it treats a user and an actor alike. No mind hears it.
class HandoverLog {
 public:
  /// After the tick's `released` events have been made: it adds to whom.
  void step(const Snapshot& world, std::vector<Event>& events);

 private:
  enum class Phase : std::uint8_t { held, offered, reach, contact };

  /// A thing in someone's hands.
  struct Holding {
    EntityId giver;
    EntityId thing;
    Vec3 taken_at;
    Vec3 last_at;
    /// What was just taken from another is still out toward them, and is no offer until drawn in.
    bool drawn_in;
    Phase phase = Phase::held;
    EntityId taker = EntityId::none;
    int steady_ticks = 0;  ///< For which the next phase has seemed to have come.
    std::array<float, 2> palms_m{};
  };

  void note_new_holds(const Snapshot& world);
  static void watch_for_offer(Holding& holding, const Snapshot& world, std::vector<Event>& events);
  static void watch_taker(Holding& holding, const Snapshot& world, std::vector<Event>& events);

  std::vector<Holding> holdings_;
};

}  // namespace umwelt
