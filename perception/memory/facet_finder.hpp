#pragma once
#include <cstdint>
#include <functional>

#include "core/pooled.hpp"
#include "perception/memory/witnesses.hpp"

namespace umwelt {

/// Finds flat squares of pixels that show one entity, to be its witnesses. That is slow work, so it
/// is done only round the pixels that it is pointed to.
class FacetFinder {
 public:
  explicit FacetFinder(const View& view);

  void look_at(int pixel);
  /// Offers the largest square round each of those pixels, of what is nearer than `reach_m`.
  void offer(Witnesses& witnesses, float reach_m, const std::function<bool(EntityId)>& is_obstacle);

 private:
  static constexpr int tile_px = 16;
  static constexpr int block_px = 4;

  struct Square {
    int left, top, size;
  };
  struct Found {
    EntityId entity;
    Square square;  ///< Of size 0 for a lone pixel.
  };

  [[nodiscard]] float depth(int column, int row) const {
    return view_.depth_m[row * view_.camera.width + column];
  }
  [[nodiscard]] EntityId entity(int column, int row) const {
    return entity_of(view_.ids[row * view_.camera.width + column]);
  }
  [[nodiscard]] bool shows_only(EntityId own, const Square& square) const;
  [[nodiscard]] bool is_flat(const Square& square) const;
  /// `blocks` has a bit for each block of the square that is to be looked at, quarter by quarter.
  void search(const Square& square, unsigned blocks);

  const View& view_;
  int tiles_across_;
  pooled::Vector<std::uint16_t> blocks_;  ///< For each tile.
  pooled::Vector<Found> found_;           ///< The largest of each entity in the present tile.
};

}  // namespace umwelt
