#include "actors/crowd/neighbourhood.hpp"

#include <numeric>

namespace umwelt::crowd {

void Neighbourhood::sort(std::span<const Vec2> places) {
  constexpr float finest_cell_m = 1;
  constexpr float most_cells_each = 4;
  Area bounds(places.empty() ? Vec2::Zero() : places.front());
  for (const Vec2& place : places) bounds.extend(place);
  const float most_cells = most_cells_each * static_cast<float>(places.size()) + 256;
  grid_ =
      GroundGrid::over(bounds, std::max(finest_cell_m, std::sqrt(bounds.volume() / most_cells)));

  starts_.assign(grid_.size() + 1, 0);
  cells_.resize(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) ++starts_[cells_[i] = grid_.cell_of(places[i])];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  order_.resize(places.size());
  places_.resize(places.size());
  for (auto i = static_cast<std::uint32_t>(places.size()); i-- > 0;) {
    const std::uint32_t slot = --starts_[cells_[i]];
    order_[slot] = i;
    places_[slot] = places[i];
  }
}

}  // namespace umwelt::crowd
