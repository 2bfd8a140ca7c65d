#include "sim/scene/crowd_site.hpp"

#include <fmt/format.h>

#include "actors/crowd/setup.hpp"
#include "assets/rooms/outline.hpp"
#include "sim/scene/placing.hpp"
#include "sim/scene/walls.hpp"

namespace umwelt {

using crowd::Area;

Area area_of(const Field& field) {
  if (field.kind != Field::Kind::list || field.children.size() != 2 ||
      field.children[0].kind != Field::Kind::list) {
    field.fail_expecting("two corners, as in [[x, z], [x, z]]");
  }
  return Area(field.children[0].pair()).extend(field.children[1].pair());
}

std::vector<Area> areas_of(const Field& field) {
  const bool is_list = field.kind == Field::Kind::list && !field.children.empty() &&
                       !field.children[0].children.empty() &&
                       field.children[0].children[0].kind == Field::Kind::list;
  if (!is_list) return {area_of(field)};
  std::vector<Area> areas;
  for (const Field& item : field.items(crowd::most_exits)) areas.push_back(area_of(item));
  return areas;
}

float floor_y_of(const Scene& scene) { return scene.room ? scene.room->floor_y : 0; }

crowd::FloorPlan plan_of(const Scene& scene, const Area& named, const Field& blamed) {
  constexpr float widest_m = 600;
  constexpr float margin_m = 0.35f;
  Area bounds = crowd::widened(named, margin_m);
  if (!scene.things.empty()) {
    const Box all = world_bounds(scene.things);
    bounds.extend(Area(on_plan(all.min()), on_plan(all.max())));
  }
  if (bounds.sizes().maxCoeff() > widest_m) {
    blamed.fail(fmt::format("a scene with `{}` may be {:g} m across, and this one is {:.0f}",
                            blamed.key, widest_m, bounds.sizes().maxCoeff()));
  }
  return {bounds, edges_of(scene.things, floor_y_of(scene))};
}

}  // namespace umwelt
