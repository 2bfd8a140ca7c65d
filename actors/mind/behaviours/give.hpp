#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Find the named person, walk up, hold the thing out, and let go on feeling them pull.
Behaviour give(const std::string& thing, const std::string& person);

}  // namespace umwelt
