#include "app/composite/depth/volume.hpp"

#include "app/composite/depth/surface_nets.hpp"

namespace umwelt {
namespace {

/// Beyond this, depth cameras give little but noise.
constexpr float farthest_m = 5;
constexpr float highest_m = 2.3f;
constexpr float most_voxels = 3e6f;
constexpr std::size_t most_views = 120;
constexpr float truncation_voxels = 3;

Box bounds_of(std::span<const DepthView> views) {
  Box bounds;
  for (const DepthView& view : views) {
    for (int i = 0; i < view.depth_m.rows * view.depth_m.cols; i += 3) {
      const cv::Point pixel(i % view.depth_m.cols, i / view.depth_m.cols);
      if (view.depth_m(pixel) > 0 && view.depth_m(pixel) < farthest_m)
        bounds.extend(view.point_at(pixel));
    }
  }
  return bounds;
}

}  // namespace

Volume::Volume(std::span<const DepthView> views) {
  Box bounds = bounds_of(views);
  if (bounds.isEmpty()) return;
  bounds = grown(bounds, 0.15f);
  bounds.min().y() = 0;
  bounds.max().y() = std::min(bounds.max().y(), highest_m);
  voxel_m_ = std::max(voxel_m_, std::cbrt(bounds.volume() / most_voxels));
  first_ = bounds.min() + Vec3::Constant(voxel_m_ / 2);
  size_ = (bounds.sizes() / voxel_m_).array().ceil().cast<int>();
  voxels_.resize(size_.prod());
  for (std::size_t i = 0; i < views.size(); i += 1 + views.size() / most_views) fuse(views[i]);
}

void Volume::fuse(const DepthView& view) {
  const Transform eye_from_world = view.world_from_eye.inverse();
  const Vec3 step = eye_from_world.rotation * Vec3(voxel_m_, 0, 0);
  const float truncation_m = truncation_voxels * voxel_m_;
  for (int row = 0; row < size_.y() * size_.z(); ++row) {
    const Cell start(0, row % size_.y(), row / size_.y());
    const std::span voxels(&voxels_[index_of(start)], size_.x());
    Vec3 seen = eye_from_world * centre_of(start) - step;
    for (Voxel& voxel : voxels) {
      seen += step;
      const std::optional<cv::Point> pixel = view.lens.cell_of(seen);
      if (!pixel || -seen.z() > farthest_m) continue;
      if (view.depth_m(*pixel) == 0) {
        ++voxel.blanks;
        continue;
      }
      const float before_m = view.depth_m(*pixel) + seen.z();
      if (before_m < -truncation_m) continue;
      voxel.sum += std::min(before_m / truncation_m, 1.0f);
      ++voxel.views;
    }
  }
}

std::size_t Volume::index_of(const Cell& cell) const {
  return cell.x() + static_cast<std::size_t>(size_.x()) * (cell.y() + size_.y() * cell.z());
}

const Volume::Voxel* Volume::find(const Cell& cell) const {
  const bool inside = (cell.array() >= 0).all() && (cell.array() < size_.array()).all();
  return inside ? &voxels_[index_of(cell)] : nullptr;
}

bool Volume::is_mostly_empty(const Vec3& point) const {
  const Cell low = ((point - first_) / voxel_m_).array().floor().cast<int>();
  for (int corner = 0; corner < 8; ++corner) {
    const Voxel* voxel = find(low + corner_of(corner));
    if (voxel == nullptr || voxel->views + voxel->blanks < 3 || voxel->distance() < 0.4f)
      return false;
  }
  return true;
}

Mesh Volume::surface() const {
  Mesh mesh = surface_nets(size_, [&](const Cell& cell) {
    // The lowest layer was taken for floor, but things reach down through it.
    const Voxel* voxel = find(cell.y() == 0 ? Cell(cell + Cell::UnitY()) : cell);
    return voxel != nullptr ? voxel->distance() : 1.0f;
  });
  for (Vec3& position : mesh.positions) position = first_ + position * voxel_m_;
  return mesh;
}

}  // namespace umwelt
