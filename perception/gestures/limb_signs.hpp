#pragma once
#include "perception/gestures/network.hpp"
#include "perception/gestures/sketch.hpp"

namespace umwelt {

/// An arm or a leg.
struct StrikingLimb {
  Side side = left;
  bool is_leg = false;

  /// Its marks are this and the next two.
  [[nodiscard]] int root() const {
    return mark_of(side, is_leg ? Landmark::hip : Landmark::shoulder);
  }
  [[nodiscard]] int end() const { return root() + 2; }
  [[nodiscard]] float length_m(const Sketch& sketch) const {
    return is_leg ? sketch.leg_m : sketch.arm_m;
  }
  bool operator==(const StrikingLimb&) const = default;
};
constexpr std::array<StrikingLimb, 4> striking_limbs{
    {{left, true}, {right, true}, {left, false}, {right, false}}};

/// Whether its end shows, and is moving enough to be worth a closer look.
bool is_astir(const Sketcher& sketcher, StrikingLimb limb);

/// What the networks are told of a limb's last half second, and of the rest of the body. It is the
/// same for any size, heading and side.
Signs signs_of(const Sketcher& sketcher, StrikingLimb limb);

}  // namespace umwelt
