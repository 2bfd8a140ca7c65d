#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Find the named person, walk up, meet their eyes and hold the thing out with its free end toward
/// them. Let go on feeling them pull it, or take its weight.
Behaviour give(const std::string& thing, const std::string& person, float patience_s = 20);

}  // namespace umwelt
