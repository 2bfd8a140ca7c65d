#include "perception/memory/in_view.hpp"

#include "perception/memory/octree.hpp"

namespace umwelt {
namespace {

struct Projection {
  int pixel;
  float depth_m;
};

/// Nothing unless the point falls on a pixel that has neighbours all round.
std::optional<Projection> project(const View& view, const Vec3& point) {
  const EyeCamera& camera = view.camera;
  if (view.ids.empty()) return std::nullopt;
  const Vec3 local = camera.world_from_eye.inverse() * point;
  const float depth_m = -local.z();
  if (depth_m < 0.05f || depth_m > camera.range_m) return std::nullopt;
  const auto width = static_cast<float>(camera.width);
  const auto height = static_cast<float>(camera.height);
  const float x = width / 2 + camera.focal_px * local.x() / depth_m;
  const float y = height / 2 - camera.focal_px * local.y() / depth_m;
  if (x < 1 || x >= width - 1 || y < 1 || y >= height - 1) return std::nullopt;
  return Projection{static_cast<int>(y) * camera.width + static_cast<int>(x), depth_m};
}

}  // namespace

bool would_show(const View& view, const Sphere& place) {
  const auto at = project(view, place.centre);
  if (!at || place.radius_m * view.camera.focal_px < at->depth_m) return false;
  for (const int row : {-view.camera.width, 0, view.camera.width}) {
    for (const int column : {-1, 0, 1}) {
      if (view.depth_m[at->pixel + row + column] < at->depth_m - 3 * place.radius_m) return false;
    }
  }
  return view.depth_m[at->pixel] > at->depth_m - std::min(place.radius_m / 2, 0.02f);
}

bool in_plain_view(const View& view, const Vec3& point) {
  const auto at = project(view, point);
  return at && view.depth_m[at->pixel] > at->depth_m - 0.1f;
}

bool would_show(const Glance& glance, const Sphere& place) {
  return std::ranges::any_of(glance.views(),
                             [&](const View* view) { return would_show(*view, place); });
}

bool line_is_open(const Octree& space, const Vec3& from, const Vec3& to) {
  const int steps = 1 + static_cast<int>((to - from).norm() / (0.4f * space.cell_m()));
  for (int step = 0; step <= steps; ++step) {
    const Vec3 point = mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
    if (space.at(point) == Occupancy::occupied) return false;
  }
  return true;
}

}  // namespace umwelt
