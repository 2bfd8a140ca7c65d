#include "sim/contact/surroundings.hpp"

namespace umwelt {

void Surroundings::gather(const Snapshot& world, const Box& region, EntityId except) {
  surfaces_.clear();
  movable_ = 0;
  for (const auto& [thing, pose] : world.things) {
    if (thing->id == except || !meets(region, pose, thing->shape->bounds())) continue;
    const auto place = thing->movable() ? movable_++ : surfaces_.size();
    surfaces_.insert(surfaces_.begin() + static_cast<std::ptrdiff_t>(place),
                     {thing->id, thing->shape.get(), pose});
  }
}

}  // namespace umwelt
