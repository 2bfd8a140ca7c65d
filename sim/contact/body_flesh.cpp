#include "sim/contact/body_flesh.hpp"

#include "body/coarse_body.hpp"

namespace umwelt {
namespace {

constexpr float off_clothes = 0.15f;
constexpr float off_shoes = 0.45f;
/// From the hips. Nothing further off can reach the body in a tick.
constexpr float near_m = 1.8f;
/// A body that moves further than this in a tick has been put there.
constexpr float jump_m = 0.2f;
/// Walking feet miss anything smaller without thinking.
constexpr float least_kicked_m = 0.13f;
constexpr float most_kicked_kg = 8;

bool is_one_of(Joint which, std::initializer_list<Limb> limbs) {
  return std::ranges::any_of(
      limbs, [&](Limb limb) { return which == joint(left, limb) || which == joint(right, limb); });
}

bool is_kicked_along(const Thing& thing, bool picks_steps) {
  const Vec3 size = thing.shape->bounds().sizes();
  return thing.solid == Solid::sphere && (picks_steps || size.minCoeff() > least_kicked_m) &&
         thing.mass_kg < most_kicked_kg;
}

Capsule capsule_of(const BodyPart& part, const Pose& pose) {
  const Transform& frame = pose[part.joint];
  return {{frame * part.from, part.from_radius_m}, {frame * part.to, part.to_radius_m}};
}

}  // namespace

BodyFlesh::BodyFlesh(const Skeleton& skeleton) {
  trunk_.flesh.restitution = off_clothes;
  legs_.flesh.restitution = off_shoes;
  for (const BodyPart& part : coarse_body(skeleton)) {
    if (is_one_of(part.joint, {Limb::lower_leg, Limb::foot, Limb::toes})) {
      legs_.parts.push_back(part);
    } else if (index_of(part.joint) < trunk_joint_count ||
               is_one_of(part.joint, {Limb::upper_leg, Limb::upper_arm})) {
      trunk_.parts.push_back(part);
    }
  }
}

void BodyFlesh::present(const Pose& from, const WantedPose& wanted, const Snapshot& world,
                        Physics& physics) {
  const Pose& to = wanted.pose;
  const Vec3& hips = to[Joint::hips].position;
  if (wanted.jumped || (hips - from[Joint::hips].position).norm() > jump_m) return;
  trunk_.flesh.things.clear();
  legs_.flesh.things.clear();
  for (const ThingState& state : world.things) {
    const Thing& thing = *state.thing;
    if (!thing.movable() || thing.mounting || (state.centre() - hips).norm() > near_m) continue;
    const bool flies = physics.is_in_the_air(thing.id);
    if (flies) trunk_.flesh.things.push_back(thing.id);
    if (flies || is_kicked_along(thing, wanted.picks_steps)) legs_.flesh.things.push_back(thing.id);
  }
  present(trunk_, from, to, physics);
  present(legs_, from, to, physics);
}

void BodyFlesh::present(Region& region, const Pose& from, const Pose& to, Physics& physics) {
  if (region.flesh.things.empty()) return;
  region.flesh.parts.clear();
  for (const BodyPart& part : region.parts)
    region.flesh.parts.push_back({capsule_of(part, from), capsule_of(part, to)});
  physics.meet(region.flesh);
}

}  // namespace umwelt
