#include "perception/memory/facet_finder.hpp"

#include <algorithm>
#include <cmath>

#include "perception/memory/projector.hpp"

namespace umwelt {
namespace {

constexpr float flatness_m = 0.02f;
constexpr float steepest_quad = 6;  ///< Depth over width. Beyond it, pixels may straddle a gap.

}  // namespace

FacetFinder::FacetFinder(const View& view)
    : view_(view),
      tiles_across_((view.camera.width + tile_px - 1) / tile_px),
      blocks_(static_cast<std::size_t>(tiles_across_) *
              ((view.camera.height + tile_px - 1) / tile_px)) {}

void FacetFinder::look_at(int pixel) {
  const auto x = static_cast<unsigned>(pixel % view_.camera.width / block_px);
  const auto y = static_cast<unsigned>(pixel / view_.camera.width / block_px);
  const unsigned block = (y & 2U) << 2U | (x & 2U) << 1U | (y & 1U) << 1U | (x & 1U);
  blocks_[y / 4 * tiles_across_ + x / 4] |= 1U << block;
}

bool FacetFinder::shows_only(EntityId own, const Square& square) const {
  const int right = std::min(square.left + square.size, view_.camera.width);
  const int bottom = std::min(square.top + square.size, view_.camera.height);
  bool only = true;
  for (int row = square.top; row < bottom; ++row) {
    for (int column = square.left; column < right; ++column) only &= entity(column, row) == own;
  }
  return only;
}

bool FacetFinder::is_flat(const Square& square) const {
  const auto [left, top, size] = square;
  if (left + size >= view_.camera.width || top + size >= view_.camera.height) return false;
  const EntityId own = entity(left, top);
  if (entity(left + size, top + size) != own || entity(left + size, top) != own ||
      entity(left, top + size) != own) {
    return false;
  }
  // On a plane, the inverse of depth is linear in the pixel's place.
  const float first = 1 / depth(left, top);
  const float across = (1 / depth(left + size, top) - first) / static_cast<float>(size);
  const float down = (1 / depth(left, top + size) - first) / static_cast<float>(size);
  if (size == 1 &&
      (std::abs(across) + std::abs(down)) * view_.camera.focal_px > steepest_quad * first) {
    return false;
  }
  for (int y = 0; y <= size; ++y) {
    float expected = first + down * static_cast<float>(y);
    for (int x = 0; x <= size; ++x, expected += across) {
      const float z = depth(left + x, top + y);
      if (entity(left + x, top + y) != own || std::abs(expected * z - 1) * z > flatness_m)
        return false;
    }
  }
  return true;
}

void FacetFinder::search(const Square& square, unsigned blocks) {
  const auto [left, top, size] = square;
  if (left >= view_.camera.width || top >= view_.camera.height) return;
  const EntityId own = entity(left, top);
  const auto best = std::ranges::find(found_, own, &Found::entity);
  const bool is_first = best == found_.end();
  if (own != EntityId::none && (is_first || best->square.size < size)) {
    const bool flat = is_flat(square);
    if (is_first && (flat || size == 1)) found_.push_back({own, {left, top, flat ? size : 0}});
    if (!is_first && flat) best->square = square;
    if (flat) return;
  } else if (size <= block_px && shows_only(own, square)) {
    return;
  }
  if (size == 1) return;
  const int half = size / 2;
  const auto blocks_each = static_cast<unsigned>(half / block_px * (half / block_px));
  for (int i = 0; i < 4; ++i) {
    const unsigned within =
        blocks_each == 0 ? 1 : blocks >> (i * blocks_each) & ((1U << blocks_each) - 1);
    if (within != 0) search({left + i % 2 * half, top + i / 2 * half, half}, within);
  }
}

void FacetFinder::offer(Witnesses& witnesses, float reach_m,
                        const std::function<bool(EntityId)>& is_obstacle) {
  const Projector projector(view_.camera);
  const auto point = [&](int column, int row) {
    return projector.to_world(column, row, depth(column, row));
  };
  for (int tile = 0; tile < std::ssize(blocks_); ++tile) {
    if (blocks_[tile] == 0) continue;
    found_.clear();
    search({tile % tiles_across_ * tile_px, tile / tiles_across_ * tile_px, tile_px},
           blocks_[tile]);
    for (const auto& [own, square] : found_) {
      const auto [left, top, size] = square;
      if (depth(left, top) > reach_m || !is_obstacle(own)) continue;
      witnesses.offer(own, {point(left, top), point(left + size, top), point(left, top + size)},
                      static_cast<Witnesses::Grade>(std::min(size, 2)));
    }
  }
}

}  // namespace umwelt
