#include "perception/vision/eye.hpp"

#include <algorithm>
#include <tuple>

#include "core/member_ids.hpp"
#include "core/pooled.hpp"
#include "perception/vision/dimness.hpp"
#include "world/mounting.hpp"

namespace umwelt {
namespace {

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

/// Whether a face is turned this way, and wide enough in the sharpest view that has it.
bool can_read_face(const PersonState& state, const Patch& patch, const Glance& glance) {
  constexpr float face_m = 0.15f;
  constexpr float fewest_px = 6;
  if (!patch.parts[index_of(Joint::head)]) return false;
  const Transform face = between_eyes(state.pose);
  const Vec3 way = face.position - glance.wide.camera.world_from_eye.position;
  const EyeCamera& fovea = glance.fovea.camera;
  const Vec3 in_eye = fovea.world_from_eye.rotation.conjugate() * way;
  const bool is_fixated =
      !glance.fovea.ids.empty() &&
      2 * fovea.focal_px * in_eye.head<2>().norm() < -in_eye.z() * static_cast<float>(fovea.width);
  const float focal_px = (is_fixated ? fovea : glance.wide.camera).focal_px;
  return (face.rotation * forward()).dot(way) < -0.3f * way.norm() &&
         face_m * focal_px >= fewest_px * way.norm();
}

/// Near enough normal, and far cheaper: each axis is the sum of four uniform numbers.
Vec3 jitter(Random& random) {
  const auto sum = [&] {
    const std::uint64_t bits = random.next();
    std::uint64_t total = 2;
    for (unsigned shift = 0; shift < 64; shift += 16) total += bits >> shift & 0xffffU;
    return (static_cast<float>(total) * 0x1p-16f - 2) * std::numbers::sqrt3_v<float>;
  };
  return Vec3{sum(), sum(), sum()};
}

std::shared_ptr<const SeenBody> recognise(const PersonState& state, const Patch& patch,
                                          const Glance& glance, float sigma_m, Random& random) {
  auto body = pooled::make_shared<SeenBody>();
  if (can_read_face(state, patch, glance)) body->face = state.face;
  body->seen = joints_shown(patch.parts);
  body->ground = state.ground;
  body->ground.position += horizontal(random.normal_vector()) * sigma_m;
  for (int i = 0; i < joint_count; ++i) {
    if (!body->seen[i]) continue;
    body->pose.joints[i] = state.pose.joints[i];
    body->pose.joints[i].position += jitter(random) * sigma_m;
  }
  return body;
}

/// Pixels show only the near side of something, whose middle lies further off.
Sphere blob_of(const Patch& patch, const Vec3& eye) {
  const float radius_m = patch.pixel_m * std::sqrt(static_cast<float>(patch.pixels) / pi);
  const Vec3 near_side = patch.extent.center();
  return {near_side + (near_side - eye).normalized() * (0.6f * radius_m), radius_m};
}

void disguise(Glance& glance, EntityId id, EntityId as) {
  for (View* view : glance.views()) std::ranges::replace(view->ids, surface_id(id), surface_id(as));
}

}  // namespace

void Eye::look(const Snapshot& world, const VisibleWorld& visible, Glance& glance) {
  glance.tick = world.tick;
  expose(world, visible, glance);

  seen_.clear();
  glance.transient.assign(1, owner_);
  for (const Patch& patch : retina_.patches_of(glance)) {
    const ThingState* state = world.thing(patch.id);
    const EntityId seems = state != nullptr ? state->thing->seems() : patch.id;
    seen_.push_back({seems, &patch});
    if (seems != patch.id) disguise(glance, patch.id, seems);
    if (state == nullptr || state->thing->movable()) glance.transient.push_back(seems);
  }
  std::ranges::sort(glance.transient);
  overlook_far_members();
  std::ranges::sort(seen_, {}, [](const Seen& seen) {
    const Vec3& corner = seen.patch->extent.min();
    return std::tuple(seen.seems, corner.x(), corner.y(), corner.z());
  });

  glance.sightings.clear();
  noticed_.clear();
  for (const auto& [seems, patch] : seen_) {
    if (params_.miss_rate > 0 && random_.uniform() < params_.miss_rate) continue;
    glance.sightings.push_back(make_out(*patch, world, glance));
    glance.sightings.back().blob = blob_of(*patch, glance.wide.camera.world_from_eye.position);
    noticed_.push_back(patch->id);
  }
}

void Eye::expose(const Snapshot& world, const VisibleWorld& visible, Glance& glance) {
  const Pose& pose = world.person(owner_)->pose;
  retina_.expose(pose,
                 world.crowd
                     ? members_.add_to(visible.drawables(), *world.crowd, visible.member_shapes(),
                                       line_of_sight(pose), params_)
                     : visible.drawables(),
                 glance);
  for (View* view : glance.views()) {
    dim(world.lighting, *view);
    if (world.smoke) dim(*world.smoke, *view);
  }
}

void Eye::overlook_far_members() {
  const auto members = std::ranges::find_if(seen_, is_member, &Seen::seems);
  if (seen_.end() - members <= std::ptrdiff_t{most_members_noticed}) return;
  std::ranges::sort(members, seen_.end(), {},
                    [](const Seen& seen) { return std::pair(seen.patch->nearest_m, seen.seems); });
  seen_.erase(members + most_members_noticed, seen_.end());
}

Sighting Eye::make_out(const Patch& patch, const Snapshot& world, const Glance& glance) {
  const bool good_look = patch.pixels >= pixels_to_recognise;
  // Even close to, the error is that of a third of a metre.
  const float error_m = params_.noise * (patch.nearest_m + 1.0f / 3);
  Sighting sighting{.id = patch.id, .pixels = patch.pixels, .extent = patch.extent};
  sighting.sigma_m = good_look ? error_m : 0.03f + std::max(patch.pixel_m, error_m);
  if (const ThingState* state = world.thing(patch.id)) {
    const Thing& thing = *state->thing;
    sighting.id = thing.seems();
    sighting.name = thing.alike ? thing.alike->look : thing.name;
    sighting.alike = thing.alike.get();
    sighting.kind = thing.movable() ? Kind::movable : Kind::fixture;
    if (good_look) sighting.thing = recognise(*state, error_m, random_);
    if (good_look) sighting.freedom = freedom_of(thing);
  } else if (const PersonState* person = world.person(patch.id)) {
    sighting.name = person->person->name;
    sighting.kind = Kind::person;
    if (good_look) sighting.body = recognise(*person, patch, glance, error_m, random_);
  } else if (const MembersInView::Member* member = members_.find(patch.id)) {
    sighting.name = member_names_.of(patch.id, *world.crowd);
    sighting.kind = Kind::person;
    if (good_look && member->pose) {
      sighting.body = recognise(PersonState{nullptr, member->ground, *member->pose}, patch, glance,
                                error_m, random_);
    } else {
      sighting.sigma_m = 0.03f + std::max(patch.pixel_m, error_m);
    }
  }
  return sighting;
}

}  // namespace umwelt
