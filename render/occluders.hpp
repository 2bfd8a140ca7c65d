#pragma once
#include <array>
#include <span>
#include <vector>

#include "render/projection.hpp"
#include "world/snapshot.hpp"

// Contact shadows. Whatever moves is taken for a few rounded boxes, which keep the surrounding
// light from the surfaces next to them.
namespace umwelt {

/// All that lies within `radius_m` of a box.
struct Occluder {
  EntityId owner = EntityId::none;
  Transform world_from_box;
  Vec3 half_size_m = Vec3::Zero();
  float radius_m = 0;
};

/// One that is about the size and shape of a surface, in its frame, and has no owner.
Occluder fit_occluder(const Mesh& mesh);
void add_occluders(const PersonState& person, std::vector<Occluder>& occluders);

/// How many darken one surface at most.
constexpr int occluder_slots = 10;

/// As occlusion.glsl reads them: centre and radius, then each axis and its half size.
using OccluderSlots = std::array<std::array<Vec4, 4>, occluder_slots>;

/// Those within reach of `receiver`, whose bounds are given, that look largest from the viewpoint.
/// Nothing darkens itself, and the viewer's unseen body darkens nothing.
OccluderSlots choose_occluders(std::span<const Occluder> occluders, EntityId receiver,
                               const Box& bounds, const Viewpoint& viewpoint);

}  // namespace umwelt
