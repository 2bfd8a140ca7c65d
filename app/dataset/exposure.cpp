#include "app/dataset/exposure.hpp"

#include "perception/vision/retina.hpp"

namespace umwelt {

void Exposure::take(const Snapshot& world, const EyeCamera& camera, EntityId viewer) {
  const std::array own_head = round_the_eyes(viewer);
  visible_.update(world);
  rasteriser_.render(camera, visible_.drawables(), view_, own_head);
  coverages_.clear();
  for (const SurfaceId id : view_.ids) ++coverages_[entity_of(id)].pixels;

  std::map<EntityId, DrawList> alone;
  for (const DrawList::Item& item : visible_.drawables().items())
    alone[entity_of(item.id)].add({item.mesh, {item.position, Quat(item.rotation)}, item.id});
  View unhidden;
  for (const auto& [id, list] : alone) {
    rasteriser_.render(camera, list, unhidden, own_head);
    coverages_[id].unhidden_pixels =
        static_cast<int>(std::ssize(unhidden.ids) - std::ranges::count(unhidden.ids, 0U));
  }
}

Coverage Exposure::coverage_of(EntityId id) const {
  const auto found = coverages_.find(id);
  return found != coverages_.end() ? found->second : Coverage{};
}

}  // namespace umwelt
