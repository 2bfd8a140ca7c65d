#pragma once

#include "actors/mind/routes/floor_map.hpp"
#include "core/pooled.hpp"

namespace umwelt {

/// A chain of squares to somewhere. It says only which way to go round things: she heads for the
/// furthest point of it that she can walk straight at, and so pulls it taut.
class Route {
 public:
  enum class End : std::uint8_t {
    destination,
    frontier,  ///< The edge of what she knows, from where there may be a way on.
    so_far,    ///< The best start that a search has found, which is still going on.
    obstacle,  ///< It was cut short.
    link,      ///< From where it goes on over, under or across something.
  };

  Route() = default;
  Route(pooled::Vector<Vec3> points, End end);
  /// One that ends at a link, which meets its obstacle there and goes on through these points.
  Route(pooled::Vector<Vec3> points, const Vec3& obstacle, pooled::Vector<Vec3> beyond);

  /// Chooses the aim, and cuts the route short of whatever now blocks it.
  void survey(FloorMap& floor, const Vec3& here);

  [[nodiscard]] bool empty() const { return points_.empty(); }
  [[nodiscard]] End ends_at() const { return end_; }
  // These need a route that is not empty.
  [[nodiscard]] const Vec3& aim() const { return points_[aim_]; }
  [[nodiscard]] std::span<const Vec3> past_aim() const { return std::span(points_).subspan(aim_); }
  [[nodiscard]] const Vec3& last() const { return points_.back(); }
  [[nodiscard]] float left_m(const Vec3& here) const;
  /// Points along the next few metres that she will walk.
  [[nodiscard]] pooled::Vector<Vec3> way_ahead(const Vec3& here) const;
  /// The points from the aim on, and any beyond a link.
  [[nodiscard]] pooled::Vector<Vec3> ahead() const;
  /// How many of those are before the link.
  [[nodiscard]] std::size_t points_left() const { return points_.size() - aim_; }
  [[nodiscard]] std::optional<Vec3> obstacle() const {
    return end_ == End::link ? std::optional(obstacle_) : std::nullopt;
  }

 private:
  /// The furthest within `most` points that there is this much room to walk straight at.
  std::optional<std::size_t> furthest_clear(FloorMap& floor, const Vec3& here, std::size_t most,
                                            Room needed) const;
  void cut_at_obstacle(FloorMap& floor, const Vec3& here);

  pooled::Vector<Vec3> points_;
  pooled::Vector<float> along_m_;  ///< From the first point to each.
  Vec3 obstacle_ = Vec3::Zero();
  pooled::Vector<Vec3> beyond_;
  End end_ = End::obstacle;
  std::size_t nearest_ = 0;
  std::size_t aim_ = 0;
};

}  // namespace umwelt
