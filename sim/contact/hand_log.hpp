#pragma once
#include "sim/contact/hand_contact.hpp"
#include "sim/event.hpp"

namespace umwelt {

/// Tells as events what one person's hands touch, grasp and let go of.
class HandLog {
 public:
  /// The touches of someone who does not feel are no events.
  explicit HandLog(bool feels) : feels_(feels) {}

  /// After the hands have stepped.
  void step(const Person& owner, const std::array<HandContact, 2>& hands, const Snapshot& world,
            std::vector<Event>& events);

 private:
  void note_touches(const Person& owner, Side side, const HandState& hand, const Snapshot& world,
                    std::vector<Event>& events);

  bool feels_;
  std::array<std::shared_ptr<const Thing>, 2> held_;
  std::array<std::vector<std::pair<EntityId, Tick>>, 2> last_touched_;
};

}  // namespace umwelt
