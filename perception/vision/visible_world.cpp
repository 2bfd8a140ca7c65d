#include "perception/vision/visible_world.hpp"

#include "body/coarse_body.hpp"

namespace umwelt {

std::shared_ptr<const VisibleWorld::Figure> VisibleWorld::figure_of(
    const Skeleton& skeleton) const {
  Figure figure{coarse_body(skeleton)};
  for (const auto& [id, known] : people_) {
    if (known && known->parts == figure.parts) return known;
  }
  for (const auto& [on, part] : coarse_meshes(skeleton))
    figure.meshes.emplace_back(on, ClusteredMesh(part.mesh, part.rough, part.rough_error_m));
  return std::make_shared<const Figure>(std::move(figure));
}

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
    std::shared_ptr<const Figure>& figure = people_[state.person->id];
    if (!figure) figure = figure_of(state.person->skeleton);
    for (const auto& [on, mesh] : figure->meshes) {
      drawables_.add({&mesh, state.pose[on], surface_id(state.person->id, index_of(on))});
    }
  }
}

}  // namespace umwelt
