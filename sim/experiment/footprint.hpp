#pragma once
#include <span>

#include "sim/experiment/ground_plan.hpp"

namespace umwelt {

struct ThingState;

float length_m(std::span<const Vec2> way);

/// The fixed things that stand between the shin and the head of someone on a level floor, as a grid
/// seen from above. It is the truth, for measuring and drawing; no mind has it.
class Footprint {
 public:
  Footprint(std::span<const ThingState> things, float floor_y);

  /// With the insides of what is taller than a person filled in.
  [[nodiscard]] std::vector<GroundPlan::Block> blocks() const;
  /// The shortest way for a body from the first point of `walked` to the last. What was walked
  /// counts as open, so it is never the longer, though it led up stairs or through a door.
  [[nodiscard]] float shortest_m(std::span<const Vec2> walked) const;

 private:
  using Cell = Eigen::Vector2i;
  template <class Value>
  using Grid = Eigen::Array<Value, Eigen::Dynamic, Eigen::Dynamic>;

  /// The nearest, for a point outside.
  [[nodiscard]] Cell cell_of(const Vec2& point) const;
  [[nodiscard]] Vec2 centre_of(const Cell& cell) const;
  /// Each gives `visit` cells.
  template <class Visit>
  void along(const Vec2& from, const Vec2& to, Visit visit) const;
  template <class Visit>
  void within(std::span<const Vec3> convex, Visit visit) const;

  void add(const std::array<Vec3, 3>& triangle, float floor_y, Grid<float>& lowest_overhead);
  [[nodiscard]] Grid<bool> too_near_for_a_body() const;
  /// From the goal back to the start.
  [[nodiscard]] std::vector<Vec2> search(const Grid<bool>& closed, const Cell& start,
                                         const Cell& goal) const;

  Vec2 corner_ = Vec2::Zero();
  float cell_m_ = 1;
  Grid<bool> surface_;
  Grid<bool> inside_;
};

}  // namespace umwelt
