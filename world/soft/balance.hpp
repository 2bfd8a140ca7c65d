#pragma once
#include <optional>
#include <span>

#include "world/soft/pressing.hpp"

namespace umwelt {

/// A finger or an arm as a spring of limited force, that travels along a path into a ball.
struct Drive {
  float stiffness_npm = 0;
  float most_force_n = 0;
  float travel_m = 0;
  float earlier_m = 0;  ///< Its travel a tick ago.
  float room_m = 0;     ///< How far it can go.
  float goal_m = 0;     ///< How far it is meant to.
};

/// What moves an indenter: the drives of its arm and of its finger.
struct Linkage {
  std::optional<int> arm;
  Vec3 arm_way = Vec3::Zero();
  std::optional<int> finger;
  Vec3 finger_way = Vec3::Zero();  ///< Its motion for each metre of the finger's travel.
};

/// A grip keeps the ball from rolling about in the hand, as a spring to that arm.
struct Tether {
  int arm = 0;
  Vec3 arm_way = Vec3::Zero();
  float stiffness_npm = 0;
};

/// Where the ball's middle is, from where it would be if it were rigid.
struct BallShift {
  Vec3 now_m = Vec3::Zero();
  Vec3 earlier_m = Vec3::Zero();
};

/// The steps' stiffness leaves out how neighbouring dents share a load, so they can overshoot. They
/// are cut short after each that turns back, and lengthen again while they go on.
struct Caution {
  Eigen::VectorXf last_step_m;
  float share = 1;
};

/// One step of Newton's method toward where the forces on each drive and on the ball cancel.
/// Nothing moves by more than `most_m`. Returns the furthest that anything moved.
float approach_balance(std::span<const Indenter> indenters, std::span<const Linkage> linkages,
                       std::span<const Tether> tethers, std::span<Drive> drives, BallShift& shift,
                       Caution& caution, float most_m);

}  // namespace umwelt
