#include "actors/mind/routes/route.hpp"

#include <algorithm>
#include <utility>

#include "core/pooled.hpp"

namespace umwelt {
namespace {

// In points, which are a square apart.
constexpr std::size_t far_ahead = 80;
constexpr std::size_t near_ahead = 25;
constexpr std::size_t short_of_obstacle = 6;

/// With no more than this in view at her ease, she squeezes through.
constexpr float worth_aiming_m = 0.5f;
/// What is this near is being passed already.
constexpr float beside_m = 0.55f;

}  // namespace

Route::Route(pooled::Vector<Vec3> points, End end)
    : points_(std::move(points)), along_m_{0}, end_(end) {
  along_m_.reserve(points_.size());
  for (std::size_t i = 1; i < points_.size(); ++i) {
    along_m_.push_back(along_m_.back() + horizontal(points_[i] - points_[i - 1]).norm());
  }
  // She may have walked on while it was worked out.
  aim_ = std::min(far_ahead, points_.size() - 1);
}

Route::Route(pooled::Vector<Vec3> points, const Vec3& obstacle, pooled::Vector<Vec3> beyond)
    : Route(std::move(points), End::link) {
  obstacle_ = obstacle;
  beyond_ = std::move(beyond);
}

pooled::Vector<Vec3> Route::ahead() const {
  constexpr std::size_t most = 300;
  const std::span<const Vec3> rest =
      std::span(points_).subspan(aim_, std::min(points_left(), most));
  pooled::Vector<Vec3> way(rest.begin(), rest.end());
  if (end_ == End::link && way.size() < most) way.insert(way.end(), beyond_.begin(), beyond_.end());
  return way;
}

float Route::left_m(const Vec3& here) const {
  return horizontal(aim() - here).norm() + along_m_[points_.size() - 1] - along_m_[aim_];
}

pooled::Vector<Vec3> Route::way_ahead(const Vec3& here) const {
  const int steps = 1 + static_cast<int>(horizontal(aim() - here).norm() / 0.15f);
  pooled::Vector<Vec3> way;
  way.reserve(steps + far_ahead);
  for (int step = 0; step < steps; ++step)
    way.push_back(mix(here, aim(), static_cast<float>(step) / static_cast<float>(steps)));
  for (std::size_t i = aim_; i < std::min(nearest_ + far_ahead, points_.size()); i += 2)
    way.push_back(points_[i]);
  return way;
}

void Route::survey(FloorMap& floor, const Vec3& here) {
  const std::span<const Vec3> passing = std::span(points_).subspan(nearest_, aim_ + 1 - nearest_);
  nearest_ += std::ranges::min_element(passing, {},
                                       [&](const Vec3& point) { return (point - here).norm(); }) -
              passing.begin();

  aim_ = std::min(nearest_ + 2, points_.size() - 1);
  aim_ = furthest_clear(floor, here, far_ahead, Room::ample).value_or(aim_);
  if (horizontal(aim() - here).norm() < worth_aiming_m) {
    aim_ = furthest_clear(floor, here, near_ahead, Room::enough).value_or(aim_);
  }
  cut_at_obstacle(floor, here);
}

std::optional<std::size_t> Route::furthest_clear(FloorMap& floor, const Vec3& here,
                                                 std::size_t most, Room needed) const {
  for (std::size_t i = std::min(nearest_ + most, points_.size() - 1); i > aim_;
       i -= 1 + (i - aim_) / 16) {
    if (floor.is_clear(here, points_[i], needed) &&
        floor.room(floor.tread_at(points_[i])) >= Room::enough)
      return i;
  }
  return std::nullopt;
}

void Route::cut_at_obstacle(FloorMap& floor, const Vec3& here) {
  // Floor that was unknown may turn out to lie at another level, so she follows it along.
  Tread tread = floor.tread_at(aim());
  for (std::size_t i = aim_; i < std::min(nearest_ + far_ahead + near_ahead, points_.size()); ++i) {
    tread = floor.step_to(floor.square_at(points_[i]), tread.level);
    points_[i].y() = floor.centre_of(tread).y();
    if (floor.room(tread) >= Room::enough || horizontal(points_[i] - here).norm() < beside_m)
      continue;
    end_ = End::obstacle;
    points_.resize(i > nearest_ + short_of_obstacle ? i - short_of_obstacle + 1 : 0);
    aim_ = std::min(aim_, points_.size() - 1);
    return;
  }
}

}  // namespace umwelt
