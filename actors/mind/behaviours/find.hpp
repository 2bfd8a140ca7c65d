#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Go to where a thing or person is believed to be, or search, until she has a good look at it.
/// What she last sensed before `since` she no longer trusts.
Behaviour find(const std::string& name, Tick since = 0);

}  // namespace umwelt
