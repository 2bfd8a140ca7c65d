#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Walk to so far from someone, with her eyes on theirs. It fails if she loses track of them.
Behaviour approach(const std::string& person, float distance_m, float slack_m = 0.5f);
/// The same, if she is too far from them to talk with ease.
Behaviour come_within_earshot(const std::string& person);

}  // namespace umwelt
