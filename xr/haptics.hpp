#pragma once
#include <optional>

#include "world/snapshot.hpp"

namespace umwelt {

struct Pulse {
  float amplitude = 0;  ///< From 0 to 1.
  float duration_s = 0;
};

/// What the user's hand should feel of the step from one snapshot to a later one: a tick for a
/// touch, a firm pulse for a grip, a hum that grows with a tug on the held thing, and a
/// jolt for a blow.
std::optional<Pulse> pulse_between(const Snapshot& before, const Snapshot& after, Side side);

}  // namespace umwelt
