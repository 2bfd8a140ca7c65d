#include "perception/omniscience/omniscience.hpp"

#include "perception/memory/belief.hpp"
#include "perception/vision/glass.hpp"
#include "world/crowd_view.hpp"
#include "world/mounting.hpp"
#include "world/snapshot.hpp"

namespace umwelt {
namespace {

/// What is stated of a sighting's error. Filters divide by it.
constexpr float least_sigma_m = 0.001f;

Sighting sighting_of(const ThingState& state) {
  const Thing& thing = *state.thing;
  const Box& bounds = thing.shape->bounds();
  return {.id = thing.id,
          .name = thing.name,
          .kind = thing.movable() ? Kind::movable : Kind::fixture,
          .extent = transformed(state.pose, bounds),
          .sigma_m = least_sigma_m,
          .thing = Recognition{thing.shape, state.pose},
          .alike = thing.alike.get(),
          .blob = {state.centre(), bounds.sizes().maxCoeff() / 2},
          .freedom = freedom_of(thing)};
}

Sighting sighting_of(EntityId id, std::string_view name, const PersonState& state) {
  Box extent;
  for (const Transform& frame : state.pose.joints) extent.extend(frame.position);
  return {.id = id,
          .name = name,
          .kind = Kind::person,
          .extent = extent,
          .sigma_m = least_sigma_m,
          .body = std::make_shared<const SeenBody>(
              SeenBody{state.ground, state.pose, std::bitset<joint_count>().set(), state.face})};
}

bool is_same(const std::optional<Recognition>& a, const Recognition& b) {
  return a && a->shape == b.shape && a->pose.position == b.pose.position &&
         a->pose.rotation.coeffs() == b.pose.rotation.coeffs();
}

}  // namespace

void Omniscience::reveal(const Snapshot& world, Glance& glance) {
  glance.tick = world.tick;
  if (glance.wide.ids.empty())
    glance.wide.camera.world_from_eye = between_eyes(world.person(owner_)->pose);
  glance.sightings.clear();
  for (const ThingState& state : world.things) {
    glance.sightings.push_back(sighting_of(state));
    if (!state.thing->movable()) fixtures_[state.thing->id].thing = state.thing;
  }
  for (const PersonState& state : world.people) {
    if (state.person->id != owner_)
      glance.sightings.push_back(sighting_of(state.person->id, state.person->name, state));
  }
  if (world.crowd) reveal_members(*world.crowd, world.person(owner_)->ground.position, glance);
  noticed_.clear();
  for (const Sighting& sighting : glance.sightings) noticed_.push_back(sighting.id);
}

// She has room in her mind for no more of them than anyone else has.
void Omniscience::reveal_members(const CrowdView& crowd, const Vec3& here, Glance& glance) {
  constexpr float anywhere_m = 1000;
  for (const std::uint32_t i :
       nearest_members(crowd, here, forward(), pi, anywhere_m, most_members_noticed)) {
    const EntityId id = crowd.id_of(i);
    glance.sightings.push_back(sighting_of(id, member_names_.of(id, crowd),
                                           {nullptr, crowd[i].ground(), pose_of_member(crowd, i)}));
  }
  std::ranges::sort(glance.sightings, {}, &Sighting::id);
}

void Omniscience::prepare(Glance& glance, Belief& belief) {
  std::vector<EntityId> gone;
  for (const auto& [id, track] : belief.tracks()) {
    if (!std::ranges::binary_search(glance.sightings, id, {}, &Sighting::id)) gone.push_back(id);
  }
  for (const EntityId id : gone) belief.forget(id);

  for (Sighting& sighting : glance.sightings) {
    if (sighting.kind == Kind::fixture) map_if_settled(sighting, belief);
    if (sighting.alike == nullptr) continue;
    // Its track keeps the look, by which touch will name it. The glance needs no telling apart.
    belief.note(sighting, glance.tick);
    sighting.alike = nullptr;
  }
}

void Omniscience::map_if_settled(const Sighting& sighting, Belief& belief) {
  Fixture& fixture = fixtures_[sighting.id];
  const bool settled = !fixture.last || is_same(fixture.last, *sighting.thing);
  fixture.last = sighting.thing;
  if (!settled || is_same(fixture.mapped, *sighting.thing)) return;
  fixture.mapped = sighting.thing;
  const Thing& thing = *fixture.thing;
  std::optional<GlazedParts> glazed;
  if (glazing_of(thing) != Glazing::none) glazed = {opaque_mesh(thing), glass_mesh(thing)};
  belief.know(sighting, glazed);
}

}  // namespace umwelt
