#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Find a place on the named thing, walk there, sit at ease for so long, and get up. With an empty
/// name, any seat will do that she knows of or can find.
Behaviour sit(const std::string& name, float seconds);

}  // namespace umwelt
