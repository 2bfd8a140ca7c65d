#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Put a held thing on the named thing, or give it to the named person. With no name, keep it.
Behaviour deliver(const std::string& thing, const std::string& to);

}  // namespace umwelt
