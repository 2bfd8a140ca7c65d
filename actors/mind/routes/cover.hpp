#pragma once
#include "actors/mind/routes/hiding_spots.hpp"

namespace umwelt {

/// A place to hide, and how.
struct Cover {
  Vec3 ground;
  /// If she must crouch, the way that she faces: along the cover, so that all of her is near it.
  std::optional<Vec3> crouch_along;
  float shown = 0;  ///< The share of her that the seeker would see from where they are.
  float cost_m = 0;
};

/// As low as she can get, with her head down.
Intent crouching(const Me& me, const Vec3& along);

/// Weighs the places that she knows of against a seeker's view, a few in each tick.
class CoverSearch {
 public:
  /// She keeps away from the places that are `ruled_out`.
  CoverSearch(const Me& me, const Vec3& seekers_eyes, std::span<const Vec3> ruled_out);

  /// True once it is over.
  bool advance(const Me& me);
  /// Any place that hides all of her comes before every one that does not.
  [[nodiscard]] const std::optional<Cover>& best() const { return best_; }
  [[nodiscard]] const Vec3& seekers_eyes() const { return eyes_.front(); }

 private:
  void weigh(const Me& me, FloorMap& floor, const HidingSpot& spot);

  /// Where the seeker's eyes are, and then where a few steps could take them.
  std::vector<Vec3> eyes_;
  std::vector<Vec3> ruled_out_;
  std::vector<HidingSpot> unweighed_;
  std::optional<Cover> best_;
  std::optional<HidingSpot> best_spot_;
  bool is_refined_ = false;
};

}  // namespace umwelt
