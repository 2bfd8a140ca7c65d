#pragma once
#include "actors/crowd/danger.hpp"

// Taking fright, fleeing, following and helping, after Braun, Bodmann and Musse (2005).
namespace umwelt::crowd {

/// Someone calm is startled if she hears an alarm, or sees smoke or people running.
void heed_danger(std::uint32_t index, const Conspicuous& others, const Situation& situation);
/// One thought of someone who is no longer calm.
void cope(std::uint32_t index, const Conspicuous& others, const Situation& situation);

}  // namespace umwelt::crowd
