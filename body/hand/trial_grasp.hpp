#pragma once
#include "body/hand/closing.hpp"

namespace umwelt {

/// An open hand comes onto a thing along `hand_approach`, from this far back.
constexpr float approach_length_m = 0.09f;

/// How a hand would end up if it took hold in some way.
struct TrialGrasp {
  Transform wrist;
  HandShape shape;
  /// 0 for a full, square, balanced hold; about 3 for a bare one.
  float weakness = 0;
};

/// Closes the fingers, in thought, with the hand at `wrist`. Nothing if they would not hold.
/// `surfaces` has the thing first, then whatever else is in the way.
std::optional<TrialGrasp> try_closing(const HandRig& rig, const Transform& wrist,
                                      Surfaces surfaces);

/// Brings the open hand in, turned to `rotation`, with its hollow heading for `aim`, until it is
/// there or touches something. Then tries closing.
std::optional<TrialGrasp> try_grasp(const HandRig& rig, const Quat& rotation, const Vec3& aim,
                                    Surfaces surfaces);

}  // namespace umwelt
