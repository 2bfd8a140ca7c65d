#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Look the named person in the eye, shake her head, and put up a palm if a hand is free.
Behaviour decline(const std::string& person);

}  // namespace umwelt
