#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Walk until she is about so far from a point, by the most open way that she remembers. If she is
/// cornered, it succeeds where she is.
Behaviour withdraw(const Vec3& from, float distance_m, const std::string& reason);

}  // namespace umwelt
