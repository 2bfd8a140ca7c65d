#include "perception/vision/rasteriser.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "perception/vision/canvas.hpp"

namespace umwelt {
namespace {

using raster::Canvas;
using raster::PixelRect;
using raster::Placement;

/// Where on the canvas something in a box could show, and how near it could be.
struct Footprint {
  PixelRect pixels;
  float nearest_m = 0;
};

Footprint footprint_of(const Box& box, const Placement& placement, const Canvas& canvas) {
  const Vec3 centre = placement.axes * box.center() + placement.origin;
  // Widened past any rounding, so that culling never changes a pixel.
  const Vec3 slack = (box.min().cwiseAbs() + box.max().cwiseAbs()) * 1e-6f;
  const Vec3 half =
      placement.axes.cwiseAbs() * (box.sizes() / 2 + slack) + centre.cwiseAbs() * 1e-5f;
  return {canvas.pixels_of(centre - half, centre + half), centre.z() - half.z()};
}

/// Takes each drawable to one camera's pinhole space.
class Lens {
 public:
  explicit Lens(const EyeCamera& camera)
      : eye_(camera.world_from_eye.position),
        axes_(Vec3(camera.focal_px, -camera.focal_px, -1).asDiagonal() *
              camera.world_from_eye.rotation.conjugate().toRotationMatrix()),
        near_reach_m_(eye_near_m * camera.ray(0, 0).norm()) {}

  [[nodiscard]] Placement place(const Drawable& drawable) const {
    const Eigen::Matrix3f rotation = drawable.world_from_mesh.rotation.toRotationMatrix();
    const Vec3 offset = drawable.world_from_mesh.position - eye_;
    // From inside, or cut open by the near plane, a solid shows its back faces.
    const Vec3 eye_in_mesh = rotation.transpose() * -offset;
    const bool outside = drawable.mesh->nodes()[0].bounds.squaredExteriorDistance(eye_in_mesh) >
                         near_reach_m_ * near_reach_m_;
    return {axes_ * rotation, axes_ * offset, drawable.id, drawable.mesh->solid() && outside};
  }

 private:
  Vec3 eye_;
  Eigen::Matrix3f axes_;
  float near_reach_m_;
};

struct InView {
  const ClusteredMesh* mesh;
  Placement placement;
  Footprint footprint;
};

/// Draws the clusters under a node, the nearer first, leaving out those that are already hidden.
void draw_node(Canvas& canvas, const InView& object, std::uint32_t index,
               const Footprint& footprint) {
  if (!could_show(canvas, footprint.pixels, footprint.nearest_m)) return;
  const std::span<const ClusteredMesh::Node> nodes = object.mesh->nodes();
  const ClusteredMesh::Node& node = nodes[index];
  if (node.batches > 0) {
    draw(canvas, object.placement, object.mesh->batches().subspan(node.first, node.batches));
    return;
  }
  const std::array children{footprint_of(nodes[node.first].bounds, object.placement, canvas),
                            footprint_of(nodes[node.first + 1].bounds, object.placement, canvas)};
  const std::uint32_t nearer = children[1].nearest_m < children[0].nearest_m ? 1 : 0;
  draw_node(canvas, object, node.first + nearer, children[nearer]);
  draw_node(canvas, object, node.first + 1 - nearer, children[1 - nearer]);
}

}  // namespace

struct Rasteriser::Scratch {
  Canvas canvas;
  std::vector<InView> in_view;
  std::vector<std::pair<float, std::uint32_t>> near_to_far;  ///< Depth, and index in `in_view`.
};

Rasteriser::Rasteriser() : scratch_(std::make_unique<Scratch>()) {}
Rasteriser::Rasteriser(Rasteriser&&) noexcept = default;
Rasteriser& Rasteriser::operator=(Rasteriser&&) noexcept = default;
Rasteriser::~Rasteriser() = default;

void Rasteriser::render(const EyeCamera& camera, std::span<const Drawable> drawables, View& out) {
  auto& [canvas, in_view, near_to_far] = *scratch_;
  clear(canvas, camera);
  in_view.clear();
  near_to_far.clear();

  const Lens lens(camera);
  for (const Drawable& drawable : drawables) {
    if (drawable.mesh->nodes().empty()) continue;
    const Placement placement = lens.place(drawable);
    const Footprint footprint = footprint_of(drawable.mesh->nodes()[0].bounds, placement, canvas);
    if (footprint.pixels.empty()) continue;
    near_to_far.emplace_back(footprint.nearest_m, static_cast<std::uint32_t>(in_view.size()));
    in_view.push_back({drawable.mesh, placement, footprint});
  }
  std::ranges::sort(near_to_far);
  for (const auto& [depth_m, index] : near_to_far) {
    draw_node(canvas, in_view[index], 0, in_view[index].footprint);
  }

  out.camera = camera;
  read(canvas, out);
}

}  // namespace umwelt
