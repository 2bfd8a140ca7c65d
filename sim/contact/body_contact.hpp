#pragma once
#include "body/wanted_pose.hpp"
#include "sim/contact/body_flesh.hpp"
#include "sim/contact/clasp.hpp"
#include "sim/contact/hand_log.hpp"
#include "sim/contact/seat_contact.hpp"

namespace umwelt {

/// Motion proposes, contact disposes: turns one person's wanted pose into the true one.
class BodyContact {
 public:
  /// The touches of someone who does not feel are no events.
  BodyContact(const PersonState& start, bool feels);

  /// Before `step`, for a body that has been put elsewhere and has not travelled. What it holds
  /// comes along, unless that is mounted or someone else has it too.
  void leap(const WantedPose& wanted, const PersonState& state, Snapshot& world, Physics& physics);
  /// Before physics. Writes this person's state, which is one of `world.people`.
  void step(WantedPose wanted, PersonState& state, Snapshot& world, Physics& physics,
            std::vector<Event>& events);
  /// After physics.
  void settle(PersonState& state, const Snapshot& world);
  /// For when a thing is about to be changed from outside: the hands neither hold nor touch it.
  void lose(EntityId thing, PersonState& state);

  [[nodiscard]] std::array<HandContact, 2>& hands() { return hands_; }

 private:
  std::array<HandContact, 2> hands_;
  Clasp clasp_;
  BodyFlesh flesh_;
  SeatContact seat_;
  HandLog log_;
  Surroundings near_;
};

}  // namespace umwelt
