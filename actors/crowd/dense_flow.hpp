#pragma once
#include <span>
#include <vector>

#include "actors/crowd/member.hpp"

namespace umwelt::crowd {

/// A crowd as a fluid that can thin out freely but not be packed past a density (Narain, Golas,
/// Curtis and Lin 2009). Pressure is what keeps it so, and is zero wherever there is room.
class DenseFlow {
 public:
  static constexpr float most_per_m2 = 5.4f;

  explicit DenseFlow(const FloorPlan& plan);

  /// Takes in where everyone is.
  void weigh(std::span<const Member> members);
  /// Gives the pressure for a step in which everyone would like to go at their `wishes_mps`.
  void solve(std::span<const Member> members, std::span<const Vec2> wishes_mps);

  [[nodiscard]] float density_per_m2(const Vec2& place) const;
  /// As of the last solve.
  [[nodiscard]] Vec2 mean_wish_mps(const Vec2& place) const;
  /// Her own wish where the crowd is thin, more that of those round her where it is thick, and
  /// always less the slope of the pressure.
  [[nodiscard]] Vec2 velocity_of(const Vec2& place, const Vec2& wish_mps) const;

  struct Cell {
    float open = 0;  ///< The share of its floor that is.
    /// The share that is open, of its side toward the next cell along X, and along Z.
    Vec2 passable = Vec2::Zero();
    float per_m2 = 0;
    Vec2 flux = Vec2::Zero();  ///< Density times wished velocity.
    float pressure = 0;
    float room_per_m2 = 0;  ///< What would be left of its capacity after the step. Under 0 if none.
  };
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }

 private:
  /// Calls `visit(cell, weight)` for the four cells round a point.
  template <class Visit>
  void for_corners(const Vec2& place, Visit visit) const;
  /// How readily pressure drives people from a cell to the next along an axis.
  [[nodiscard]] float conductance(int cell, int axis) const;
  [[nodiscard]] int next(int cell, int axis) const {
    return cell + (axis == 0 ? 1 : grid_.columns);
  }

  GroundGrid grid_;
  std::vector<Cell> cells_;
  std::vector<int> occupied_;
};

}  // namespace umwelt::crowd
