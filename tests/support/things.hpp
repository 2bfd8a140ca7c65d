#pragma once
#include "assets/primitives.hpp"
#include "world/snapshot.hpp"

namespace umwelt::test {

/// Adds a thing to a world that has no people yet.
inline EntityId add_thing(Snapshot& world, Mesh mesh, Solid solid, float mass_kg,
                          const Transform& pose) {
  const EntityId id{static_cast<std::uint32_t>(world.things.size() + 1)};
  world.things.push_back(
      {std::make_shared<Thing>(
           Thing{id, "thing", nullptr, std::make_shared<Shape>(std::move(mesh)), solid, mass_kg}),
       pose});
  return id;
}

inline EntityId add_floor(Snapshot& world) {
  return add_thing(world, box_mesh({10, 1, 10}), Solid::box, 0, {{0, -0.5f, 0}});
}

}  // namespace umwelt::test
