#include "perception/vision/retina.hpp"

#include <optional>

namespace umwelt {
namespace {

constexpr float outline_tolerance_px = 0.4f;
constexpr int fewest_fovea_px = 16;
constexpr int most_fovea_px = 64;
constexpr float fovea_fov_rad = radians(16);
/// Beyond this, a pinhole spends most of its pixels on its edges.
constexpr float widest_pinhole_rad = radians(130);
constexpr float narrowest_flank_rad = radians(5);
constexpr float flank_coarseness = 1.25f;  ///< Against the middle of the wide view.

EyeCamera camera(const Transform& eye, int width, int height, float fov_rad, float range_m) {
  return {eye, width, height, static_cast<float>(width) / (2 * std::tan(fov_rad / 2)), range_m};
}

float wide_fov_rad(const VisionParams& params) {
  if (params.fov_rad <= widest_pinhole_rad) return params.fov_rad;
  return std::min(widest_pinhole_rad, params.fov_rad - 2 * narrowest_flank_rad);
}

EyeCamera wide_camera(const VisionParams& params, const Transform& eye) {
  return camera(eye, params.width, params.height, wide_fov_rad(params), params.range_m);
}

std::optional<EyeCamera> fovea_camera(const VisionParams& params, const Transform& eye) {
  if (!params.fovea) return std::nullopt;
  // An eye that is coarse is coarse all over.
  const int fovea_px = std::clamp(params.width / 2, fewest_fovea_px, most_fovea_px);
  return camera(eye, fovea_px, fovea_px, std::min(fovea_fov_rad, params.fov_rad), params.range_m);
}

/// It shares an edge with the wide view, and is as tall as that is there.
std::optional<EyeCamera> flank_camera(const VisionParams& params, const Transform& eye, Side side) {
  const float seam_rad = wide_fov_rad(params) / 2;
  const float fov_rad = params.fov_rad / 2 - seam_rad;
  if (fov_rad <= 0) return std::nullopt;
  const float wide_focal_px = wide_camera(params, eye).focal_px;
  const float across_px = 2 * std::tan(fov_rad / 2) * wide_focal_px / flank_coarseness;
  const Transform turn{.rotation =
                           about_y((seam_rad + fov_rad / 2) * (side == left ? 1.0f : -1.0f))};
  EyeCamera flank =
      camera(eye * turn, std::max(static_cast<int>(across_px), 1), 1, fov_rad, params.range_m);
  const float seam_height = static_cast<float>(params.height) / wide_focal_px * std::cos(seam_rad);
  const float height_px = std::ceil(seam_height / std::cos(fov_rad / 2) * flank.focal_px);
  flank.height = std::min(static_cast<int>(height_px), params.height);
  return flank;
}

}  // namespace

Transform line_of_sight(const Pose& pose) {
  const Vec3 direction = pose[joint(left, Limb::eye)].rotation * forward() +
                         pose[joint(right, Limb::eye)].rotation * forward();
  return {between_eyes(pose).position, look_along(direction, pose[Joint::head].rotation * up())};
}

std::array<SurfaceId, 2> round_the_eyes(EntityId person) {
  return {surface_id(person, index_of(Joint::head)), surface_id(person, index_of(Joint::neck))};
}

void Retina::expose(const Pose& pose, const DrawList& drawables, Glance& glance) {
  // Its canvas stays in the cache from eye to eye.
  thread_local Rasteriser rasteriser(outline_tolerance_px);
  const std::array round_the_eye = round_the_eyes(owner_);
  const auto draw = [&](const std::optional<EyeCamera>& through, View& view) {
    if (through) {
      rasteriser.render(*through, drawables, view, round_the_eye);
    } else {
      view = {};
    }
    view.viewer = owner_;
  };
  const Transform eye = line_of_sight(pose);
  draw(wide_camera(params_, eye), glance.wide);
  draw(fovea_camera(params_, eye), glance.fovea);
  for (const Side side : sides) draw(flank_camera(params_, eye, side), glance.flanks[side]);
}

std::span<const Patch> Retina::patches_of(const Glance& glance) {
  patches_.clear();
  for (const View* view : glance.views()) add_to_patches(*view, patches_);
  return patches_;
}

}  // namespace umwelt
