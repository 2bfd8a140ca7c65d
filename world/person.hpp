#pragma once
#include <string>

#include "body/skeleton.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// What does not change about the body of an actor, a passer-by or the user.
struct Person {
  EntityId id = EntityId::none;
  std::string name;
  Appearance appearance;
  Skeleton skeleton;
  bool is_user = false;
  bool real = false;  ///< As `Thing::real`: a passer-by.
};

}  // namespace umwelt
