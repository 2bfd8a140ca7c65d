#include "actors/mind/seats/brinks.hpp"

#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float finest_cell_m = 0.05f;
constexpr float most_cells = 14'000;
constexpr float furthest_m = 6;
/// A thing may have a roof, so it is looked down on from no higher than this.
constexpr float highest_m = 1.5f;
constexpr float drop_m = 0.15f;
/// An edge's direction is taken over about a person's breadth.
constexpr float breadth_m = 0.24f;
constexpr float nothing = -1e6f;
constexpr int casts_per_tick = 300;

}  // namespace

BrinkFinder::BrinkFinder(const Surface& thing, const Vec3& near) {
  const Quat turn = about_y(yaw_of(thing.pose.rotation * Vec3::UnitX()));
  Box bounds =
      transformed(Transform{.rotation = turn.conjugate()} * thing.pose, thing.shape->bounds());
  const Vec3 nearest = (turn.conjugate() * near).cwiseMax(bounds.min()).cwiseMin(bounds.max());
  const float top_y =
      std::min(bounds.max().y() + 0.01f, std::max(bounds.min().y(), near.y()) + highest_m);
  bounds = bounds.intersection(grown(Box(nearest), furthest_m));

  const Vec3 size = bounds.sizes();
  cell_m_ = std::max(finest_cell_m, std::sqrt(size.x() * size.z() / most_cells));
  // An odd number each way puts a cell in the middle of each side.
  const auto count = [&](float length_m) {
    return 1 + 2 * static_cast<int>(0.499f * length_m / cell_m_);
  };
  columns_ = count(size.x());
  rows_ = count(size.z());
  const Vec3 span(static_cast<float>(columns_ - 1), 0, static_cast<float>(rows_ - 1));
  corner_ = {turn * Vec3(horizontal(bounds.center()) - span * (cell_m_ / 2) + up() * top_y), turn};
}

bool BrinkFinder::advance(const Surface& thing) {
  const int first = static_cast<int>(heights_.size());
  const int end = std::min(first + casts_per_tick, columns_ * rows_);
  for (int cell = first; cell < end; ++cell) {
    const auto hit =
        cast({&thing, 1}, point_at(cell % columns_, cell / columns_), -up(), 2 * highest_m);
    heights_.push_back(hit ? hit->position.y() : nothing);
  }
  return end == columns_ * rows_;
}

pooled::Vector<Brink> BrinkFinder::brinks() const {
  pooled::Vector<Brink> found;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const float y = height_at(column, row);
      const float lowest_y = std::min({height_at(column - 1, row), height_at(column + 1, row),
                                       height_at(column, row - 1), height_at(column, row + 1)});
      if (y - lowest_y < drop_m) continue;
      const Vec3 outward = downhill_from(column, row);
      if (outward.isZero(0.1f)) continue;
      found.push_back({horizontal(point_at(column, row)) + up() * y, outward.normalized()});
    }
  }
  return found;
}

float BrinkFinder::height_at(int column, int row) const {
  const bool is_on_it = column >= 0 && column < columns_ && row >= 0 && row < rows_;
  return is_on_it ? heights_[row * columns_ + column] : nothing;
}

Vec3 BrinkFinder::point_at(int column, int row) const {
  return corner_ * Vec3(static_cast<float>(column) * cell_m_, 0, static_cast<float>(row) * cell_m_);
}

Vec3 BrinkFinder::downhill_from(int column, int row) const {
  const int reach = std::max(static_cast<int>(breadth_m / cell_m_), 2);
  const float below_y = height_at(column, row) - drop_m;
  Vec3 sum = Vec3::Zero();
  for (int along = -reach; along <= reach; ++along) {
    for (int across = -reach; across <= reach; ++across) {
      const bool is_near = along * along + across * across <= reach * reach + 1;
      if (is_near && height_at(column + across, row + along) < below_y)
        sum += Vec3(static_cast<float>(across), 0, static_cast<float>(along));
    }
  }
  return corner_.rotation * sum;
}

}  // namespace umwelt
