#include "perception/vision/glass.hpp"

#include <algorithm>
#include <array>

namespace umwelt {
namespace {

constexpr float largest_glassware_m = 0.5f;
constexpr float thickest_pane = 0.15f;  ///< Against its width.

bool is_clear(const ModelPart& part) { return part.material.opacity < 0.5f; }

bool is_glassware(const Thing& thing) {
  const Vec3 sizes = thing.shape->bounds().sizes();
  std::array size{sizes.x(), sizes.y(), sizes.z()};
  std::ranges::sort(size);
  return thing.movable() || (size[2] < largest_glassware_m && size[0] > thickest_pane * size[1]);
}

/// The triangles that are `clear`, or those that are not.
Mesh mesh_of(const Thing& thing, bool clear) {
  const Glazing glazing = glazing_of(thing);
  if (glazing != Glazing::some_parts)
    return (glazing == Glazing::all) == clear ? thing.shape->mesh() : Mesh{};
  Mesh mesh;
  for (const ModelPart& part : thing.model->parts) {
    if (is_clear(part) == clear) append(mesh, part.mesh);
  }
  return mesh;
}

}  // namespace

Glazing glazing_of(const Thing& thing) {
  const bool all_glass = thing.stuff == Stuff::glass;
  const bool clear_parts = thing.model && std::ranges::any_of(thing.model->parts, is_clear);
  if (!(all_glass || clear_parts) || is_glassware(thing)) return Glazing::none;
  // A model that says which parts are clear keeps its frame.
  return clear_parts ? Glazing::some_parts : Glazing::all;
}

Mesh opaque_mesh(const Thing& thing) { return mesh_of(thing, false); }
Mesh glass_mesh(const Thing& thing) { return mesh_of(thing, true); }

}  // namespace umwelt
