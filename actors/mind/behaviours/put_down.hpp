#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Find the named support, carry the thing to a free spot on it, lower it until the support is
/// felt to take its weight, let go and draw the hand away.
Behaviour put_down(const std::string& thing, const std::string& support);

}  // namespace umwelt
