#pragma once
#include <optional>
#include <span>

#include "world/snapshot.hpp"

namespace umwelt {

// Things here are upright: turned about Y only.

Box world_bounds(std::span<const ThingState> things);

/// How far `load` must rise (or fall, if negative) to just touch `support` from above.
/// Nothing if no part of it is over the support.
std::optional<float> lift_to_rest(std::span<const ThingState> load,
                                  std::span<const ThingState> support);

/// The point of a static thing that someone at `point` stands on: the first below knee height, else
/// the first above. With neither, `point` itself.
Vec3 ground_at(const Vec3& point, std::span<const ThingState> things);

}  // namespace umwelt
