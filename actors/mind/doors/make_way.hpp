#pragma once
#include "actors/mind/doors/leaf.hpp"

namespace umwelt {

/// Step back and aside from a door that someone else is opening, until they have come through.
Behaviour make_way(const Doorway& way);

}  // namespace umwelt
