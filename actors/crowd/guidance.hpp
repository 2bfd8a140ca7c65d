#pragma once
#include <span>
#include <vector>

#include "actors/crowd/plane.hpp"
#include "core/ground_grid.hpp"
#include "core/strokes.hpp"

namespace umwelt::crowd {

/// Something was seen to move so at a place: in a recorded trajectory, or in a video's flow.
struct FlowSample {
  Vec2 place;
  Vec2 velocity_mps;
};

/// The way that people would rather go at each place, by a vector no longer than 1. It need lead
/// nowhere: a navigation field makes routes of it. Where sources overlap, they add up.
class Guidance {
 public:
  explicit Guidance(const Area& bounds);

  void add(const GuideStroke& stroke);
  /// Each sample guides within `radius_m`. Where the samples disagree, they guide less.
  void add(std::span<const FlowSample> samples, float radius_m, float strength);

  [[nodiscard]] Vec2 at(const Vec2& place) const { return at_most(sums_[grid_.cell_of(place)], 1); }

 private:
  GroundGrid grid_;
  std::vector<Vec2> sums_;
};

}  // namespace umwelt::crowd
