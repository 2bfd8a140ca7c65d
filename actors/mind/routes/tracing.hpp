#pragma once
#include "actors/mind/routes/regions.hpp"
#include "actors/mind/routes/route.hpp"

namespace umwelt {

/// Turns the way that a search has found into squares, going backward a region at a time.
class Tracing {
 public:
  Tracing(int region, Squares square, Route::End end)
      : region_(region), square_(square), end_(end) {}

  [[nodiscard]] bool is_done() const { return region_ < 0; }
  [[nodiscard]] Route::End end() const { return end_; }
  void step(Regions& regions);
  /// Moves the last point to the very spot, if that is in its square.
  void end_at(const Vec3& spot, float cell_m);
  /// Once done. `way_in` leads to where the search began, and `trail` is where she has walked
  /// since, along which she may have to come back.
  Route route(FloorMap& map, std::span<const Vec3> way_in, std::span<const Vec3> trail) const;

 private:
  int region_;
  Squares square_;  ///< By which she leaves it.
  Route::End end_;
  Pages<Vec3> points_;
  int points_past_link_ = 0;  ///< The first link, which is traced last.
  Vec3 obstacle_ = Vec3::Zero();
};

}  // namespace umwelt
