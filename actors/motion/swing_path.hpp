#pragma once
#include "actors/intent.hpp"

namespace umwelt {

/// A wrist in motion, in the world's frame.
struct MovingWrist {
  Transform pose;
  Vec3 velocity_mps = Vec3::Zero();
  Vec3 spin_radps = Vec3::Zero();
};

/// One tick along the smoothest path that passes through `goal` as `timing` says. The path is found
/// afresh each tick, so the goal may shift. What would take more than an arm's strength is missed.
MovingWrist swing_toward(const MovingWrist& wrist, const Transform& goal, const Timing& timing);

}  // namespace umwelt
