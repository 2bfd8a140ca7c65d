#pragma once
#include "core/input.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// For drawing only: carries the user's hands, and what they hold, along the motion from the
/// tracking that `world` was simulated with to the newest. They then lag no more than the head
/// does, and a hand that a surface has stopped stays stopped.
void predict_hands(Snapshot& world, const Tracking& consumed, const Tracking& newest);

}  // namespace umwelt
