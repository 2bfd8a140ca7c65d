#pragma once
#include "actors/mind/terrain/obstacle.hpp"
#include "actors/mind/terrain/relief.hpp"

namespace umwelt {

/// Finds where rough ground ends: well within the first stretch of an obstacle's way that is broad,
/// level and clear overhead.
class FarSide {
 public:
  FarSide(const Obstacle& obstacle, const Vec3& here, float height_m);

  /// Reads one more column of the way.
  void step(Relief& relief);
  [[nodiscard]] bool is_found() const { return next_ == way_.size(); }

  // Once it is found.
  [[nodiscard]] const Vec3& target() const { return target_; }
  /// False if the target is only as far as she plans at once.
  [[nodiscard]] bool is_across() const { return is_across_; }
  /// Where she can walk straight on to from the target, if there is room to.
  [[nodiscard]] const std::optional<Vec3>& run_out() const { return run_out_; }

 private:
  [[nodiscard]] bool is_plain(Relief& relief, const Vec3& on, const Vec3& onward) const;

  pooled::Vector<Vec3> way_;
  std::size_t next_;
  Vec3 here_;
  Vec3 point_;
  float height_m_;
  float lowest_y_;
  pooled::Vector<Vec3> stretch_;
  Vec3 target_;
  bool is_across_ = true;
  std::optional<Vec3> run_out_;
};

}  // namespace umwelt
