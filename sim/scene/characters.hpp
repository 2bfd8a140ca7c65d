#pragma once
#include <memory>

#include "sim/scene/roster.hpp"

namespace umwelt {

struct Character;

/// An actor's `character`: the name of a temperament, or a map that changes one.
std::shared_ptr<const Character> read_character(const Field& field, const Roster& roster);
/// Of an actor who has none.
std::shared_ptr<const Character> usual_character();

}  // namespace umwelt
