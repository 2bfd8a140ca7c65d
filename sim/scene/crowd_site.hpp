#pragma once
#include "actors/crowd/floor_plan.hpp"
#include "assets/field.hpp"
#include "sim/scene/scene.hpp"

// The ground that crowds and smoke move over.
namespace umwelt {

/// Two corners, [[x, z], [x, z]].
crowd::Area area_of(const Field& field);
/// One such rectangle, or a list of them.
std::vector<crowd::Area> areas_of(const Field& field);

float floor_y_of(const Scene& scene);
/// It covers the scene's things and `named`. If that is too wide, it blames `blamed`.
crowd::FloorPlan plan_of(const Scene& scene, const crowd::Area& named, const Field& blamed);

}  // namespace umwelt
