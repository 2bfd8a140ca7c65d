#include "perception/vision/rasteriser.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "perception/vision/canvas.hpp"

namespace umwelt {
namespace {

using raster::Canvas;
using raster::Footprints;
using raster::Lens;
using raster::Placement;

/// Takes the world, and each drawable, to one camera's pinhole space.
class Pinhole {
 public:
  explicit Pinhole(const EyeCamera& camera)
      : eye_(camera.world_from_eye.position),
        axes_(Vec3(camera.focal_px, -camera.focal_px, -1).asDiagonal() *
              camera.world_from_eye.rotation.conjugate().toRotationMatrix()),
        near_reach_m_(eye_near_m * camera.ray(0, 0).norm()) {}

  [[nodiscard]] Lens world() const { return {axes_, axes_ * -eye_}; }

  [[nodiscard, gnu::flatten]] Placement place(const DrawList::Item& item) const {
    const Vec3 offset = item.position - eye_;
    // From inside, or cut open by the near plane, a solid shows its back faces.
    const Box& bounds = item.mesh->bounds();
    const Vec3 apart =
        (item.rotation.transpose() * offset + bounds.center()).cwiseAbs() - bounds.sizes() / 2;
    const bool outside = apart.maxCoeff() > near_reach_m_;
    return {{axes_ * item.rotation, axes_ * offset}, item.id, item.mesh->solid() && outside};
  }

 private:
  Vec3 eye_;
  Eigen::Matrix3f axes_;
  float near_reach_m_;
};

template <class Item>
void prefetch(std::span<const Item> items) {
  constexpr std::size_t cache_line = 64;
  const std::span<const std::byte> bytes = std::as_bytes(items);
  for (std::size_t i = 0; i < bytes.size(); i += cache_line) __builtin_prefetch(&bytes[i]);
}

/// Draws one mesh, leaving out the parts that are already hidden.
struct TreeWalk {
  Canvas& canvas;
  raster::Queue& queue;
  const ClusteredMesh& mesh;
  Placement placement;

  void draw_all(const ClusteredMesh::Child& root) {
    if (root.batches > 0) {
      draw_cluster(root);
    } else {
      draw_node(mesh.nodes()[root.first]);
    }
    fill(canvas, queue, placement.id);
  }

  void draw_cluster(const ClusteredMesh::Child& cluster) {
    draw(canvas, placement, mesh.batches().subspan(cluster.first, cluster.batches), queue);
  }

  void draw_node(const ClusteredMesh::Node& node) {
    Footprints footprints;
    find_footprints(canvas, placement.lens, node.boxes, footprints);
    const auto shows = [&](int lane) {
      return could_show(canvas, footprints.pixels[lane], footprints.nearness[lane]);
    };
    unsigned clusters = 0;  // All are tested before any is drawn, so that the tests overlap.
    for (unsigned pending = footprints.in_view & node.clusters; pending != 0;
         pending &= pending - 1) {
      if (!shows(std::countr_zero(pending))) continue;
      clusters |= pending & -pending;
      const ClusteredMesh::Child& cluster = node.children[std::countr_zero(pending)];
      prefetch(mesh.batches().subspan(cluster.first, cluster.batches));
    }
    for (; clusters != 0; clusters &= clusters - 1)
      draw_cluster(node.children[std::countr_zero(clusters)]);

    for (unsigned pending = footprints.in_view & ~node.clusters; pending != 0;) {
      const int lane = nearest_of(pending, footprints);
      pending &= ~(1U << static_cast<unsigned>(lane));
      if (shows(lane)) draw_node(mesh.nodes()[node.children[lane].first]);
    }
  }

  static int nearest_of(unsigned lanes, const Footprints& footprints) {
    // Positive floats sort as their bits do, and the lowest three are spared for the lane.
    std::uint32_t nearest = 0;
    for (std::uint32_t lane = 0; lane < batch_size; ++lane) {
      const std::uint32_t key =
          (std::bit_cast<std::uint32_t>(footprints.nearness[lane]) & ~7U) | lane;
      nearest = std::max(nearest, key * (lanes >> lane & 1U));
    }
    return static_cast<int>(nearest & 7U);
  }
};

struct InView {
  const DrawList::Item* item;
  raster::PixelRect pixels;
  float nearness;
};

/// Roughly, by counting: eight steps to each doubling of depth.
void sort_near_to_far(std::span<const InView> from, std::vector<InView>& to) {
  constexpr std::uint32_t steps = 96;
  const auto step_of = [](const InView& drawable) {
    const auto bits = [](float nearness) { return std::bit_cast<std::uint32_t>(nearness) >> 20U; };
    return std::min(bits(2 / eye_near_m) - bits(drawable.nearness), steps - 1);
  };
  std::array<std::uint32_t, steps> starts{};
  for (const InView& drawable : from) ++starts[step_of(drawable)];
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  to.resize(from.size());
  for (const InView& drawable : from) to[starts[step_of(drawable)]++] = drawable;
}

}  // namespace

struct Rasteriser::Scratch {
  Canvas canvas;
  raster::Queue queue;
  std::vector<InView> in_view;
  std::vector<InView> near_to_far;
};

Rasteriser::Rasteriser(float tolerance_px)
    : tolerance_px_(tolerance_px), scratch_(std::make_unique<Scratch>()) {}
Rasteriser::Rasteriser(Rasteriser&&) noexcept = default;
Rasteriser& Rasteriser::operator=(Rasteriser&&) noexcept = default;
Rasteriser::~Rasteriser() = default;

void Rasteriser::render(const EyeCamera& camera, const DrawList& list, View& out,
                        std::span<const SurfaceId> left_out) {
  auto& [canvas, queue, in_view, near_to_far] = *scratch_;
  clear(canvas, camera);
  const Pinhole pinhole(camera);
  const Lens world = pinhole.world();

  in_view.clear();
  Footprints outer;
  for (std::size_t batch = 0; batch < list.bounds().size(); ++batch) {
    if (batch < list.items().size() / batch_size) {
      if (batch % batch_size == 0)
        find_footprints(canvas, world, list.outer_bounds()[batch / batch_size], outer);
      if ((outer.in_view >> batch % batch_size & 1U) == 0) continue;
    }
    Footprints footprints;
    find_footprints(canvas, world, list.bounds()[batch], footprints);
    for (unsigned pending = footprints.in_view; pending != 0; pending &= pending - 1) {
      const int lane = std::countr_zero(pending);
      in_view.push_back({&list.items()[batch * batch_size + lane], footprints.pixels[lane],
                         footprints.nearness[lane]});
    }
  }
  sort_near_to_far(in_view, near_to_far);
  for (const auto& [item, pixels, nearness] : near_to_far) {
    if (!could_show(canvas, pixels, nearness) || std::ranges::count(left_out, item->id) > 0)
      continue;
    const ClusteredMesh& mesh = *item->mesh;
    TreeWalk{canvas, queue, mesh, pinhole.place(*item)}.draw_all(
        mesh.root(tolerance_px_ / (camera.focal_px * nearness)));
  }

  out.camera = camera;
  read(canvas, out);
}

}  // namespace umwelt
