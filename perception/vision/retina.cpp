#include "perception/vision/retina.hpp"

namespace umwelt {
namespace {

constexpr int fovea_px = 64;
constexpr float fovea_fov_rad = radians(16);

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
        patch->id = entity_of(id);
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

}  // namespace

void Retina::expose(const Pose& pose, const VisibleWorld& visible, Glance& glance) {
  others_.clear();
  for (const Drawable& drawable : visible.drawables()) {
    if (entity_of(drawable.id) != owner_) others_.push_back(drawable);
  }
  const Transform eye = line_of_sight(pose);
  rasteriser_.render(camera(eye, params_.width, params_.height, params_.fov_rad, params_.range_m),
                     others_, glance.wide);
  if (params_.fovea) {
    const float fov_rad = std::min(fovea_fov_rad, params_.fov_rad);
    rasteriser_.render(camera(eye, fovea_px, fovea_px, fov_rad, params_.range_m), others_,
                       glance.fovea);
  }
}

std::span<const Patch> Retina::patches_of(const Glance& glance) {
  std::map<EntityId, Patch> patches;
  for (const View* view : glance.views()) {
    if (!view->ids.empty()) gather(*view, patches);
  }
  patches_.clear();
  for (const auto& [id, patch] : patches) patches_.push_back(patch);
  return patches_;
}

}  // namespace umwelt
