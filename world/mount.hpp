#pragma once
#include "world/mounting.hpp"
#include "world/rigid_body.hpp"

namespace umwelt {

/// A mounted body. A Bullet constraint holds it to its freedom against whatever strikes it. Hands,
/// trunks, friction and its spring act along that freedom alone, on the inertia that it has there.
class Mount {
 public:
  /// The body must outlive it.
  explicit Mount(Body& body);

  /// Null for a mover.
  [[nodiscard]] btTypedConstraint* constraint() const { return constraint_.get(); }
  /// It does not collide with the floor, walls and other doors that it is fitted between.
  void excuse_if_frame(const Body& other);
  void forget(const Body& other);

  /// For the coming tick.
  void press(const Press& press) { presses_.push_back(press); }
  /// Where a mover is to be after the coming tick. Nothing for any other.
  std::optional<Transform> go_round();
  /// Before the `step`th step of the tick.
  void drive(std::span<Grip* const> grips, int step);
  void end_tick();

 private:
  [[nodiscard]] float after_spring_and_friction(float travel, float rate) const;
  [[nodiscard]] float after_press(const Press& press, float rate) const;
  [[nodiscard]] float after_pull(Grip& grip, int step, float rate) const;

  Body* body_;
  const Mounting* mounting_;
  Freedom freedom_;    ///< In the world's frame.
  float inertia_ = 0;  ///< In kg m² about a hinge, and otherwise kg.
  std::unique_ptr<btRigidBody> anchor_;
  std::unique_ptr<btTypedConstraint> constraint_;
  std::vector<Press> presses_;
  double round_s_ = 0;  ///< A mover's own time, which stands still while it is held up.
  float pace_ = 1;
};

}  // namespace umwelt
