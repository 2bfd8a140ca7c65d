#pragma once
#include <map>

#include "body/wanted_pose.hpp"
#include "sim/contact/soft_hand.hpp"
#include "sim/contact/surroundings.hpp"
#include "sim/event.hpp"

namespace umwelt {

/// Hands on soft balls. Contact and physics treat such a ball as rigid, and so decide who holds it
/// and how it moves. After them, this lets fingers and arms sink on until the ball pushes back as
/// hard as they squeeze, and writes the hands, their forces and the dents to the snapshot.
class SoftContact {
 public:
  /// In each tick, what was asked of that one of `world.people`.
  void want(std::size_t person, const WantedPose& wanted);
  /// That person is leaving the world, and those after them move up.
  void forget(std::size_t person);
  void step(Snapshot& world, std::vector<Event>& events);

 private:
  /// Tells when a squeeze has built up.
  struct Effort {
    float least_n = 0;
    SoftHand::Felt most;
    Tick steady = 0;

    [[nodiscard]] bool building() const { return most.force_n > 0; }
    std::optional<SoftHand::Felt> follow(const SoftHand::Felt& felt);
  };
  struct HandAtBall {
    std::size_t person;
    Side side;
    Effort effort;
    SoftHand::Depths depths{};
  };
  /// What lasts from tick to tick at a ball that has hands near it.
  struct Handled {
    std::vector<HandAtBall> hands;
    std::vector<Drive> drives;  ///< Those of each hand in turn.
    Vec3 shift_m = Vec3::Zero();
    Caution caution;

    void note_hands_near(const Sphere& ball, const Snapshot& world);
    HandDrives drives_of(std::size_t hand);
  };

  void squeeze(const ThingState& ball, Handled& handled, Snapshot& world,
               std::vector<Event>& events);

  std::vector<std::array<WantedHand, 2>> wanted_;
  std::map<EntityId, Handled> handled_;
  Surroundings near_;
};

}  // namespace umwelt
