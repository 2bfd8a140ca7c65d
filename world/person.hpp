#pragma once
#include <string>

#include "body/skeleton.hpp"
#include "core/ids.hpp"

namespace umwelt {

/// What does not change about an actor's or the user's body.
struct Person {
  EntityId id = EntityId::none;
  std::string name;
  Appearance appearance;
  Skeleton skeleton;
  bool is_user = false;
};

}  // namespace umwelt
