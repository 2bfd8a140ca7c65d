#pragma once
#include "world/rigid_body.hpp"

namespace umwelt {

/// How far any point of a held body can go in this step, if that is enough for it to pass through
/// something thin.
std::optional<float> swing_m(const Body& held);

/// Has a swung body meet another that it would reach within this step. Bullet looks only at where
/// bodies are, and sweeps no more than a ball at the middle of each.
void meet_ahead(Body& swung, Body& other, float within_m, btCollisionWorld& world);

}  // namespace umwelt
