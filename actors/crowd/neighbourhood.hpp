#pragma once
#include <span>
#include <vector>

#include "actors/crowd/plane.hpp"
#include "core/ground_grid.hpp"

namespace umwelt::crowd {

/// Places, sorted into the cells of a grid so that those near a point lie in a few runs of slots.
class Neighbourhood {
 public:
  void sort(std::span<const Vec2> places);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(order_.size()); }
  /// Which of the places that were given is in a slot.
  [[nodiscard]] std::uint32_t given_at(std::uint32_t slot) const { return order_[slot]; }
  [[nodiscard]] const Vec2& place(std::uint32_t slot) const { return places_[slot]; }
  /// For a small move: it stays in its cell.
  void nudge(std::uint32_t slot, const Vec2& to) { places_[slot] = to; }

  /// Calls `visit(first, end)` for runs of slots that hold all in `area`, and some others.
  template <class Visit>
  void for_runs_in(const Area& area, Visit visit) const {
    const int first = grid_.column_of(area.min().x());
    const int end = grid_.column_of(area.max().x()) + 1;
    for (int row = grid_.row_of(area.min().y()), last = grid_.row_of(area.max().y()); row <= last;
         ++row)
      visit(starts_[row * grid_.columns + first], starts_[row * grid_.columns + end]);
  }
  /// Calls `visit(slot)`.
  template <class Visit>
  void for_each_within(const Vec2& point, float radius_m, Visit visit) const {
    for_runs_in(widened(Area(point), radius_m), [&](std::uint32_t first, std::uint32_t end) {
      for (std::uint32_t slot = first; slot < end; ++slot) {
        if ((places_[slot] - point).squaredNorm() < radius_m * radius_m) visit(slot);
      }
    });
  }
  [[nodiscard]] bool has_anyone_within(const Vec2& point, float radius_m) const {
    bool found = false;
    for_each_within(point, radius_m, [&](std::uint32_t) { found = true; });
    return found;
  }

 private:
  GroundGrid grid_;
  std::vector<std::uint32_t> starts_{0, 0};  ///< The first slot of each cell, and the end.
  std::vector<std::uint32_t> order_;
  std::vector<Vec2> places_;
  std::vector<int> cells_;
};

}  // namespace umwelt::crowd
