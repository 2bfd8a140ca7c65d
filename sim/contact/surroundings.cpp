#include "sim/contact/surroundings.hpp"

namespace umwelt {

void Surroundings::gather(const Snapshot& world, const Box& region, EntityId except) {
  surfaces_.clear();
  for (const bool movable : {true, false}) {
    for (const auto& [thing, pose] : world.things) {
      if (thing->movable() == movable && thing->id != except &&
          region.intersects(transformed(pose, thing->shape->bounds()))) {
        surfaces_.push_back({thing->id, thing->shape.get(), pose});
      }
    }
    if (movable) movable_ = surfaces_.size();
  }
}

}  // namespace umwelt
