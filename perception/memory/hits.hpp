#pragma once
#include <cstdint>

#include "core/pooled.hpp"
#include "perception/memory/cell_tree.hpp"
#include "perception/view.hpp"

namespace umwelt {

/// The cells in which a view's rays end. Of neighbouring pixels that agree, only one is listed.
class Hits {
 public:
  /// No hit may be more cells than this from the eye.
  static constexpr float most_cells = 500;

  /// Rays are carried on by `nudge_m` of depth. Those longer than `reach_m` are left out.
  Hits(const View& view, float cell_m, float reach_m, float nudge_m);

  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] int pixel(std::size_t i) const { return pixels_[i]; }
  /// Equal for hits in the same brick, and under 2^24.
  [[nodiscard]] std::uint32_t brick(std::size_t i) const { return key(i) >> 6U; }
  [[nodiscard]] std::uint64_t mask(std::size_t i) const {
    return std::uint64_t{1} << (key(i) & 63U);
  }
  [[nodiscard]] CellIndex brick_corner(std::size_t i) const {
    const Eigen::Vector3<unsigned> place(brick(i) >> 16U, brick(i) >> 8U & 255U, brick(i) & 255U);
    return origin_ + place.cast<int>() * Brick::side;
  }

 private:
  [[nodiscard]] std::uint32_t key(std::size_t i) const {
    return static_cast<std::uint32_t>(keys_[i]);
  }

  CellIndex origin_;
  pooled::Vector<std::int32_t>
      keys_;  ///< The brick's x, y and z from the origin, then the cell's bit.
  pooled::Vector<std::int32_t> pixels_;
  std::size_t count_ = 0;
};

}  // namespace umwelt
