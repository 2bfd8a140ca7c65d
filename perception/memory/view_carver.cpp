#include "perception/memory/view_carver.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace umwelt {

ViewCarver::ViewCarver(const View& view, float cell_m, float reach_m)
    : projector_(view.camera), cell_m_(cell_m), reach_m_(reach_m) {
  const int width = view.camera.width;
  const int height = view.camera.height;
  const auto at = [&](int pixel) {  // Where nothing is seen, space is empty for the eye's range.
    const float depth_m = view.clear_to_m(pixel);
    return DepthRange{depth_m, depth_m};
  };
  Level finest{width, height, std::vector<DepthRange>(view.depth_m.size())};
  for (int row = 0; row < height; ++row) {
    const int top = row * width;
    const int bottom = std::min(row + 1, height - 1) * width;
    for (int left = 0; left < width; ++left) {
      const int right = std::min(left + 1, width - 1);
      finest.texels[top + left] =
          (at(top + left) | at(top + right)) | (at(bottom + left) | at(bottom + right));
    }
  }
  pyramid_.push_back(std::move(finest));
  while (pyramid_.back().texels.size() > 1) pyramid_.push_back(halved(pyramid_.back()));

  const Eigen::Matrix3f& to_image = projector_.image_from_world;
  sides_ << to_image.row(0), to_image.row(1),
      to_image.row(2) * projector_.last_px.x() - to_image.row(0),
      to_image.row(2) * projector_.last_px.y() - to_image.row(1);
  for (unsigned bit = 0; bit < 64; ++bit) {
    const Vec3 offset = to_image * (Brick::offset_of(bit).cast<float>() * cell_m);
    for (int axis = 0; axis < 3; ++axis) brick_offsets_[axis][bit] = offset[axis];
  }
}

ViewCarver::Level ViewCarver::halved(const Level& finer) {
  Level level{(finer.width + 1) / 2, (finer.height + 1) / 2, {}};
  level.texels.resize(static_cast<std::size_t>(level.width) * level.height);
  for (int row = 0; row < level.height; ++row) {
    const int top = 2 * row * finer.width;
    const int bottom = std::min(2 * row + 1, finer.height - 1) * finer.width;
    for (int column = 0; column < level.width; ++column) {
      const int left = 2 * column;
      const int right = std::min(left + 1, finer.width - 1);
      level.texels[row * level.width + column] =
          (finer.texels[top + left] | finer.texels[top + right]) |
          (finer.texels[bottom + left] | finer.texels[bottom + right]);
    }
  }
  return level;
}

ViewCarver::DepthRange ViewCarver::depths_in(const Vec2& low_px, const Vec2& high_px) const {
  const Eigen::Vector2i low = low_px.cwiseMax(0).cwiseMin(projector_.last_px).cast<int>();
  const Eigen::Vector2i high = high_px.cwiseMax(0).cwiseMin(projector_.last_px).cast<int>();
  // The finest level at which they span at most four texels each way.
  const auto shift =
      static_cast<int>(std::bit_width(static_cast<unsigned>((high - low).maxCoeff()) / 3));
  const Level& level = pyramid_[shift];
  DepthRange range{std::numeric_limits<float>::infinity(), 0};
  for (int row = low.y() >> shift; row <= high.y() >> shift; ++row) {
    for (int column = low.x() >> shift; column <= high.x() >> shift; ++column) {
      range = range | level.texels[row * level.width + column];
    }
  }
  return range;
}

Vec3 ViewCarver::centre_of(const CellIndex& cell) const {
  return (cell.cast<float>() + Vec3::Constant(0.5f)) * cell_m_;
}

CellTree::Exposure ViewCarver::exposure(const CellIndex& corner, int side) const {
  CellTree::Exposure exposure;
  for (unsigned i = 0; i < 8; ++i) {
    const Seen octant = seen(corner + CellTree::octant(i) * (side / 2), side / 2);
    if (octant != Seen::none) exposure.some |= 1U << i;
    if (octant == Seen::all) exposure.all |= 1U << i;
  }
  return exposure;
}

ViewCarver::Seen ViewCarver::seen(const CellIndex& corner, int side) const {
  // All is asked of the cells' centres, which fill a slightly smaller cube.
  const float half_m = static_cast<float>(side - 1) * cell_m_ / 2;
  const Vec3 centre = centre_of(corner) + Vec3::Constant(half_m) - projector_.eye;
  if ((centre.cwiseAbs().array() - half_m).max(0).square().sum() > reach_m_ * reach_m_) {
    return Seen::none;
  }
  const Eigen::Vector4f inward = sides_ * centre;
  const Eigen::Vector4f spread = sides_.cwiseAbs().rowwise().sum() * half_m;
  if ((inward + spread).minCoeff() < 0) return Seen::none;

  const Eigen::Matrix3f& to_image = projector_.image_from_world;
  const Vec3 middle = to_image * centre;
  const float half_depth_m = to_image.row(2).cwiseAbs().sum() * half_m;
  const float nearest_m = middle.z() - half_depth_m;
  if (nearest_m <= cell_m_ / 4) return Seen::some;

  const Vec2 middle_px = middle.head<2>() / middle.z();
  const Vec2 half_px =
      (to_image.topRows<2>() - middle_px * to_image.row(2)).cwiseAbs().rowwise().sum() *
      (half_m / nearest_m);
  const DepthRange seen = depths_in(middle_px - half_px, middle_px + half_px);
  if (seen.farthest_m <= nearest_m) return Seen::none;
  // The edge of reach is left ragged, at the size of a brick.
  const bool in_reach = side == Brick::side ||
                        (centre.cwiseAbs().array() + half_m).square().sum() <= reach_m_ * reach_m_;
  const bool clear = (inward - spread).minCoeff() > 0 && seen.nearest_m > middle.z() + half_depth_m;
  return clear && in_reach ? Seen::all : Seen::some;
}

std::uint64_t ViewCarver::empty_cells(const CellIndex& corner, const Brick& brick) const {
  const Vec3 first = projector_.to_image(centre_of(corner));
  const Level& pixels = pyramid_.front();
  const float last_column = projector_.last_px.x();
  const float last_row = projector_.last_px.y();

  // Free of branches, so that the compiler can project several cells at once.
  std::array<float, 64> depths_m;
  std::array<int, 64> texels;
  for (std::size_t i = 0; i < 64; ++i) {
    const float depth_m = first.z() + brick_offsets_[2][i];
    const float column = (first.x() + brick_offsets_[0][i]) / depth_m;
    const float row = (first.y() + brick_offsets_[1][i]) / depth_m;
    const bool shows =
        depth_m > 0 && column >= 0 && row >= 0 && column < last_column && row < last_row;
    depths_m[i] = shows ? depth_m : std::numeric_limits<float>::infinity();
    texels[i] =
        static_cast<int>(shows ? row : 0) * pixels.width + static_cast<int>(shows ? column : 0);
  }

  const auto seen_through = [&](std::uint64_t cells, float DepthRange::* limit) {
    std::uint64_t empty = 0;
    for (; cells != 0; cells &= cells - 1) {
      const auto i = static_cast<unsigned>(std::countr_zero(cells));
      empty |= static_cast<std::uint64_t>(depths_m[i] < pixels.texels[texels[i]].*limit) << i;
    }
    return empty;
  };
  return seen_through(~(brick.free | brick.occupied), &DepthRange::nearest_m) |
         seen_through(brick.doubted, &DepthRange::farthest_m);
}

}  // namespace umwelt
