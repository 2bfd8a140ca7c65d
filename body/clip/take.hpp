#pragma once
#include <vector>

#include "assets/animation.hpp"
#include "body/avatar/humanoid.hpp"

namespace umwelt {

/// An animation whose joints have been found.
struct RiggedTake {
  using Frame = std::vector<Transform>;

  Animation animation;
  Humanoid humanoid;
  Frame zero;  ///< The nodes with no animation on them, which need be no pose that a body can take.

  [[nodiscard]] const std::vector<Frame>& frames() const { return animation.frames; }
  [[nodiscard]] const Transform& at(const Frame& frame, Joint which) const {
    return frame[humanoid[which]];
  }
  /// From one joint to another.
  [[nodiscard]] Vec3 way(const Frame& frame, Joint from, Joint to) const {
    return at(frame, to).position - at(frame, from).position;
  }
  /// Halfway between the two sides' joints.
  [[nodiscard]] Vec3 between(const Frame& frame, Limb limb) const {
    return (at(frame, joint(left, limb)).position + at(frame, joint(right, limb)).position) / 2;
  }
  /// The direction from the left one to the right.
  [[nodiscard]] Vec3 across(const Frame& frame, Limb limb) const {
    return way(frame, joint(left, limb), joint(right, limb)).normalized();
  }
};

}  // namespace umwelt
