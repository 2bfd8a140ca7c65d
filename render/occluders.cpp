#include "render/occluders.hpp"

#include <algorithm>

namespace umwelt {
namespace {

/// Beyond this many radii from its box an occluder has faded out; see occlusion.glsl.
constexpr float reach_radii = 5;

Occluder capsule(EntityId owner, const Vec3& from, const Vec3& to, float radius_m) {
  return {owner,
          {mix(from, to, 0.5f), rotation_between(up(), to - from)},
          {0, (to - from).norm() / 2, 0},
          radius_m};
}

bool reaches(const Occluder& occluder, const Box& bounds) {
  const Box box =
      transformed(occluder.world_from_box, Box(-occluder.half_size_m, occluder.half_size_m));
  return bounds.exteriorDistance(box) < reach_radii * occluder.radius_m;
}

std::array<Vec4, 4> slot_of(const Occluder& occluder) {
  const auto& [centre, rotation] = occluder.world_from_box;
  const auto axis = [&](int i) {
    return with_w(rotation * Vec3::Unit(i), occluder.half_size_m[i]);
  };
  return {with_w(centre, occluder.radius_m), axis(0), axis(1), axis(2)};
}

}  // namespace

void add_occluders(const ThingState& thing, std::vector<Occluder>& occluders) {
  const Vec3 half_size = thing.thing->shape->bounds().sizes() / 2;
  const float radius = half_size.minCoeff();
  occluders.push_back({thing.thing->id,
                       {thing.centre(), thing.pose.rotation},
                       half_size - Vec3::Constant(radius),
                       radius});
}

void add_occluders(const PersonState& person, std::vector<Occluder>& occluders) {
  const EntityId id = person.person->id;
  const float scale = person.person->skeleton.scale;
  const Pose& pose = person.pose;
  for (const Side side : sides) {
    const Transform& foot = pose[joint(side, Limb::foot)];
    occluders.push_back(capsule(id, foot * Vec3(scale * Vec3(0, -0.04f, 0.01f)),
                                foot * Vec3(scale * Vec3(0, -0.045f, -0.13f)), 0.05f * scale));
  }
  const Vec3 knees = mix(pose[joint(left, Limb::lower_leg)].position,
                         pose[joint(right, Limb::lower_leg)].position, 0.5f);
  occluders.push_back(capsule(id, knees, pose[Joint::upper_chest].position, 0.16f * scale));
}

OccluderSlots choose_occluders(std::span<const Occluder> occluders, EntityId receiver,
                               const Box& bounds, const Viewpoint& viewpoint) {
  OccluderSlots slots;
  slots.fill(slot_of({}));
  std::array<float, occluder_slots> apparent_sizes{};
  for (const Occluder& occluder : occluders) {
    if (occluder.owner == receiver || occluder.owner == viewpoint.seen_by) continue;
    const float size =
        (occluder.radius_m + occluder.half_size_m.norm()) /
        (occluder.world_from_box.position - viewpoint.world_from_eye.position).norm();
    const auto least = std::ranges::min_element(apparent_sizes) - apparent_sizes.begin();
    if (size > apparent_sizes[least] && reaches(occluder, bounds)) {
      apparent_sizes[least] = size;
      slots[least] = slot_of(occluder);
    }
  }
  return slots;
}

}  // namespace umwelt
