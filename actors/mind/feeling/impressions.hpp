#pragma once
#include "actors/mind/psyche.hpp"

namespace umwelt {

/// Once a tick: what the sight of people and things does to her. A posture or a face that is turned
/// to her warms or cools her toward its owner, what she likes attracts her, and whoever has wronged
/// her reminds her of it. In sport, a raised guard is no threat.
void take_impressions(const Belief& belief, bool is_sport, Psyche& psyche);

}  // namespace umwelt
