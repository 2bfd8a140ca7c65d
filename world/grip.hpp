#pragma once
#include "core/geometry.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// A hand's hold on a thing: a force-limited spring in six axes. The thing stays a free body, so
/// it stops at a table, and two hands can pull on it.
struct Grip {
  EntityId thing = EntityId::none;
  /// Where the hand would have the thing's model at the start and at the end of this tick.
  Transform from;
  Transform to;
  Vec3 wrist = Vec3::Zero();  ///< In the model's frame. A mounted thing is pulled from there.
  /// Written by physics: the force of the thing on the hand.
  Vec3 load_n = Vec3::Zero();
};

/// A held body during one step, at its centre of mass.
struct HeldBody {
  Transform pose;
  Vec3 velocity_mps;
  Vec3 spin_radps;
  float inverse_mass;
  Eigen::Matrix3f inverse_inertia;
};

/// One grip's spring during one step, solved implicitly so that it is stable on any mass.
struct GripSpring {
  Transform goal;
  Vec3 goal_velocity_mps;
  Vec3 goal_spin_radps;
  Vec3 impulse = Vec3::Zero();
  Vec3 angular_impulse = Vec3::Zero();

  /// Brings the body's velocities nearer this spring's answer. Springs that share a body agree
  /// after a few turns each.
  void relax(HeldBody& body, float step_s);
};

}  // namespace umwelt
