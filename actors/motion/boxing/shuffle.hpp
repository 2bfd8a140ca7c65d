#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// A boxer's feet. They never cross: whichever is further from its place in the stance, and first
/// the one on the side that she is going to, takes a short, low step.
class Shuffle {
 public:
  explicit Shuffle(const std::array<Transform, 2>& prints)
      : feet_{Foot{prints[left]}, Foot{prints[right]}} {}

  /// `homes` are the prints of the stance as of now. A foot that is `busy` is in the air for
  /// something else, and comes down on its home. Says which feet land.
  std::array<bool, 2> step(const std::array<Transform, 2>& homes, const Vec3& velocity_mps,
                           std::optional<Side> busy);

  /// Raised, for a foot in mid-step.
  [[nodiscard]] const Transform& print(Side side) const { return feet_[side].print; }
  [[nodiscard]] bool is_still() const { return !feet_[left].from && !feet_[right].from; }

 private:
  struct Foot {
    Transform print;
    std::optional<Transform> from;  ///< While it steps.
    Transform to;
    float elapsed_s = 0;
  };

  std::array<Foot, 2> feet_;
};

}  // namespace umwelt
