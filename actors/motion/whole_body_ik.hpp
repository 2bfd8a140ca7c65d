#pragma once
#include <optional>

#include "actors/intent.hpp"
#include "actors/motion/posture.hpp"

namespace umwelt {

/// Where each wrist is wanted, in the ground's frame.
using WristGoals = std::array<std::optional<Vec3>, 2>;

/// The posture from which the arms can reach their goals, by prioritised IK within the joints'
/// limits. Balance comes first, then the right hand, then the left, and last her poise:
/// each gets only what those before it leave free. The limbs are then solved from the trunk.
/// If she is `seated`, the hips stay where they are and the seat sees to her balance.
Posture posture_to_reach(const Skeleton& skeleton, const WristGoals& wrists,
                         const Poise& poise = {}, bool seated = false);

/// Of a whole posed body, with an adult's usual shares of mass.
Vec3 centre_of_mass(const Pose& pose);

}  // namespace umwelt
