#include "perception/vision/eye.hpp"

namespace umwelt {
namespace {

float recognition_sigma_m(const Patch& patch) { return 0.0005f + 0.0015f * patch.nearest_m; }

/// Shifts and turns the true pose so that the surface is out by about `sigma_m`.
Recognition recognise(const ThingState& state, float sigma_m, Random& random) {
  const Box& bounds = state.thing->shape->bounds();
  const float lever_m = std::max(bounds.diagonal().norm(), 0.1f);
  const Vec3 centre = state.centre() + random.normal_vector() * sigma_m;
  const Quat rotation =
      from_rotation_vector(random.normal_vector() * (sigma_m / lever_m)) * state.pose.rotation;
  return {state.thing->shape, {centre - rotation * Vec3(bounds.center()), rotation}};
}

/// A part that shows gives the joints at both its ends. A hand is read as a whole.
std::bitset<joint_count> joints_shown(const std::bitset<joint_count>& parts) {
  std::bitset<joint_count> seen = parts;
  for (int i = 1; i < joint_count; ++i) {
    if (parts[index_of(parent_of(joint_at(i)))]) seen.set(i);
  }
  for (const Side side : sides) {
    const int first = index_of(joint(side, Limb::hand));
    const int last = index_of(joint(side, little_finger, 2));
    bool shows = false;
    for (int i = first; i <= last; ++i) shows = shows || parts[i];
    for (int i = first; shows && i <= last; ++i) seen.set(i);
  }
  return seen;
}

std::shared_ptr<const SeenBody> recognise(const PersonState& state, const Patch& patch,
                                          float sigma_m, Random& random) {
  auto body = std::make_shared<SeenBody>();
  body->seen = joints_shown(patch.parts);
  body->ground = state.ground;
  body->ground.position += horizontal(random.normal_vector()) * sigma_m;
  for (int i = 0; i < joint_count; ++i) {
    if (!body->seen[i]) continue;
    body->pose.joints[i] = state.pose.joints[i];
    body->pose.joints[i].position += random.normal_vector() * sigma_m;
  }
  return body;
}

Sighting make_out(EntityId id, const Patch& patch, const Snapshot& world, Random& random) {
  const bool good_look = patch.pixels >= pixels_to_recognise;
  Sighting sighting{.id = id, .pixels = patch.pixels, .extent = patch.extent};
  sighting.sigma_m = good_look ? recognition_sigma_m(patch) : 0.03f + patch.pixel_m;
  if (const ThingState* state = world.thing(id)) {
    sighting.name = state->thing->name;
    sighting.kind = state->thing->movable() ? Kind::movable : Kind::fixture;
    if (good_look) sighting.thing = recognise(*state, sighting.sigma_m, random);
  } else if (const PersonState* person = world.person(id)) {
    sighting.name = person->person->name;
    sighting.kind = Kind::person;
    if (good_look) sighting.body = recognise(*person, patch, sighting.sigma_m, random);
  }
  return sighting;
}

}  // namespace

void Eye::look(const Snapshot& world, const VisibleWorld& visible, Glance& glance) {
  retina_.expose(world.person(owner_)->pose, visible, glance);
  glance.tick = world.tick;
  glance.sightings.clear();
  for (const Patch& patch : retina_.patches_of(glance)) {
    glance.sightings.push_back(make_out(patch.id, patch, world, random_));
  }
}

}  // namespace umwelt
