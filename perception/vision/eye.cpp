#include "perception/vision/eye.hpp"

namespace umwelt {
namespace {

constexpr int fovea_px = 64;
constexpr float fovea_fov_rad = radians(16);

/// The pixels of one entity, over both views.
struct Patch {
  int pixels = 0;
  Box extent;
  float nearest_m = std::numeric_limits<float>::infinity();
  float pixel_m = 0;  ///< The width of the last pixel, which is the fovea's if it has one.
  std::bitset<joint_count> parts;
};

EyeCamera camera(const Transform& eye, int width, int height, float fov_rad, float range_m) {
  return {eye, width, height, static_cast<float>(width) / (2 * std::tan(fov_rad / 2)), range_m};
}

Transform line_of_sight(const Pose& pose) {
  const Vec3 direction = pose[joint(left, Limb::eye)].rotation * forward() +
                         pose[joint(right, Limb::eye)].rotation * forward();
  return {between_eyes(pose).position, look_along(direction, pose[Joint::head].rotation * up())};
}

void gather(const View& view, std::map<EntityId, Patch>& patches) {
  const Eigen::Matrix3f to_world = view.camera.world_from_eye.rotation.toRotationMatrix();
  SurfaceId last = 0;
  Patch* patch = nullptr;
  std::size_t pixel = 0;
  for (int row = 0; row < view.camera.height; ++row) {
    for (int column = 0; column < view.camera.width; ++column, ++pixel) {
      const SurfaceId id = view.ids[pixel];
      if (id == 0) continue;
      const float depth_m = view.depth_m[pixel];
      if (id != last) {
        last = id;
        patch = &patches[entity_of(id)];
        patch->parts.set(part_of(id));
        patch->pixel_m = depth_m / view.camera.focal_px;
      }
      ++patch->pixels;
      patch->nearest_m = std::min(patch->nearest_m, depth_m);
      patch->extent.extend(Vec3(view.camera.world_from_eye.position +
                                to_world * (view.camera.ray(column, row) * depth_m)));
    }
  }
}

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
  others_.clear();
  for (const Drawable& drawable : visible.drawables()) {
    if (entity_of(drawable.id) != owner_) others_.push_back(drawable);
  }
  const Transform eye = line_of_sight(world.person(owner_)->pose);
  std::map<EntityId, Patch> patches;
  rasteriser_.render(camera(eye, params_.width, params_.height, params_.fov_rad, params_.range_m),
                     others_, glance.wide);
  gather(glance.wide, patches);
  if (params_.fovea) {
    const float fov_rad = std::min(fovea_fov_rad, params_.fov_rad);
    rasteriser_.render(camera(eye, fovea_px, fovea_px, fov_rad, params_.range_m), others_,
                       glance.fovea);
    gather(glance.fovea, patches);
  }
  glance.tick = world.tick;
  glance.sightings.clear();
  for (const auto& [id, patch] : patches) {
    glance.sightings.push_back(make_out(id, patch, world, random_));
  }
}

}  // namespace umwelt
