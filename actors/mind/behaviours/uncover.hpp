#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Lift what she believes is over the named thing, look, and set it aside. Succeeds at once if she
/// believes that nothing is.
Behaviour uncover(const std::string& name);

}  // namespace umwelt
