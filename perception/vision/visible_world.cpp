#include "perception/vision/visible_world.hpp"

#include "assets/primitives.hpp"
#include "body/coarse_body.hpp"

namespace umwelt {

void VisibleWorld::update(const Snapshot& world) {
  drawables_.clear();
  for (const auto& [thing, pose] : world.things) {
    const ClusteredMesh& mesh =
        things_.try_emplace(thing->shape, thing->shape->mesh()).first->second;
    drawables_.push_back({&mesh, pose, surface_id(thing->id)});
  }
  for (const PersonState& state : world.people) {
    Parts& parts = people_[state.person->id];
    if (parts.empty()) {
      for (const BodyPart& part : coarse_body(state.person->skeleton)) {
        parts.emplace_back(part.joint, ClusteredMesh(capsule_mesh(part.from, part.from_radius_m,
                                                                  part.to, part.to_radius_m)));
      }
    }
    for (const auto& [on, mesh] : parts) {
      drawables_.push_back({&mesh, state.pose[on], surface_id(state.person->id, index_of(on))});
    }
  }
}

}  // namespace umwelt
