#pragma once
#include <hwy/targets.h>

#include <algorithm>
#include <deque>
#include <vector>

#include "assets/primitives.hpp"
#include "perception/vision/rasteriser.hpp"

namespace umwelt::test {

inline EyeCamera eye_at(const Vec3& from, const Vec3& toward, int width = 128, int height = 96,
                        float fov_deg = 110) {
  return {{from, look_along(toward - from)},
          width,
          height,
          static_cast<float>(width) / 2 / std::tan(radians(fov_deg / 2))};
}

inline std::ptrdiff_t pixels_of(const View& view, SurfaceId id) {
  return std::ranges::count(view.ids, id);
}

/// Runs `work` once for each that this processor has, and returns how many that is.
template <class Work>
int on_each_instruction_set(Work work) {
  int targets = 0;
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1, ++targets) {
    hwy::SetSupportedTargetsForTest(left & -left);
    work();
    hwy::SetSupportedTargetsForTest(0);
  }
  return targets;
}

/// Meshes for an eye to look at. Their ids count from 1.
struct Stage {
  SurfaceId add(const Mesh& mesh, const Transform& pose = {}) {
    meshes.push_back(mesh);
    drawables.push_back(
        {&clustered.emplace_back(mesh), pose, static_cast<SurfaceId>(meshes.size())});
    return drawables.back().id;
  }
  SurfaceId add_box(const Vec3& size, const Vec3& at, float yaw_deg = 0) {
    return add(box_mesh(size), {at, about_y(radians(yaw_deg))});
  }
  SurfaceId add_floor() { return add_box({30, 0.2f, 30}, {0, -0.1f, 0}); }
  void remove(SurfaceId id) {
    std::erase_if(drawables, [&](const Drawable& drawable) { return drawable.id == id; });
  }
  Transform& pose(SurfaceId id) {
    return std::ranges::find(drawables, id, &Drawable::id)->world_from_mesh;
  }

  View look(const EyeCamera& camera) {
    View view;
    DrawList list;
    for (const Drawable& drawable : drawables) list.add(drawable);
    rasteriser.render(camera, list, view);
    return view;
  }

  std::vector<Mesh> meshes;
  std::deque<ClusteredMesh> clustered;
  std::vector<Drawable> drawables;
  Rasteriser rasteriser;
};

}  // namespace umwelt::test
