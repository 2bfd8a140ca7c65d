#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Put a held thing on the named thing, or give it to the named person. With no name, keep it.
Behaviour deliver(const std::string& thing, const std::string& to);
/// Pick it up first if need be, and again if it gets away from her.
Behaviour put_away(const std::string& thing, const std::string& to);

}  // namespace umwelt
