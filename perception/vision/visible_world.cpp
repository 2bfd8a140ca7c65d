#include "perception/vision/visible_world.hpp"

#include "body/coarse_body.hpp"

namespace umwelt {

void VisibleWorld::update(const Snapshot& world) {
  drawables_.clear();
  for (const auto& [thing, pose] : world.things) {
    const Form form{thing->shape, glazing_of(*thing)};
    auto found = things_.find(form);
    if (found == things_.end()) found = things_.emplace(form, opaque_mesh(*thing)).first;
    drawables_.add({&found->second, pose, surface_id(thing->id)});
  }
  std::erase_if(things_, [](const auto& entry) { return entry.first.first.use_count() == 1; });
  if (world.crowd && !member_shapes_) member_shapes_.emplace();
  std::erase_if(people_, [&](const auto& entry) { return world.person(entry.first) == nullptr; });
  for (const PersonState& state : world.people) {
    Parts& parts = people_[state.person->id];
    if (parts.empty()) {
      for (const auto& [on, mesh] : coarse_meshes(state.person->skeleton)) {
        parts.emplace_back(on, ClusteredMesh(mesh));
      }
    }
    for (const auto& [on, mesh] : parts) {
      drawables_.add({&mesh, state.pose[on], surface_id(state.person->id, index_of(on))});
    }
  }
}

}  // namespace umwelt
