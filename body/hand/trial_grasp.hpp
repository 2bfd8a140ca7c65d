#pragma once
#include "body/hand/closing.hpp"
#include "body/hand/grip_style.hpp"
#include "core/pooled.hpp"

// Grasps tried in thought. `surfaces` has the thing first, then whatever else is in the way.
namespace umwelt {

/// An open hand comes straight onto a thing from this far back.
constexpr float approach_length_m = 0.07f;

/// How a hand would end up if it took hold in some way.
struct TrialGrasp {
  Transform wrist;
  HandShape shape;
  pooled::Vector<SensorContact> contacts;  ///< With the thing.
  /// 0 for a full, square hold; about 3 for a bare one.
  float weakness = 0;
};

/// The height of what the thing stands on, or of what is just under it.
std::optional<float> support_height(Surfaces surfaces);
/// How far to raise the hand for its fingers to close above that height.
float lift_to_clear_m(const HandRig& rig, const GripStyle& style, const Transform& wrist,
                      float height);

/// Brings the open hand on until it is at `wrist` or touches something. Nothing if the way is shut.
std::optional<Transform> bring_on(const HandRig& rig, const GripStyle& style, Transform wrist,
                                  Surfaces surfaces);
/// Closes the fingers with the hand at `wrist`, whether or not they hold. Its weakness is only
/// that of idle and misplaced fingers.
TrialGrasp close_on(const HandRig& rig, const GripStyle& style, const Transform& wrist,
                    Surfaces surfaces);
/// As `close_on`, but nothing if they would not hold.
std::optional<TrialGrasp> try_closing(const HandRig& rig, const GripStyle& style,
                                      const Transform& wrist, Surfaces surfaces);

/// Brings the hand on, turned to `rotation`, with the style's focus heading for `aim` and its
/// fingers clear of the support. Then tries closing.
std::optional<TrialGrasp> try_grasp(const HandRig& rig, const GripStyle& style,
                                    const Quat& rotation, const Vec3& aim, Surfaces surfaces);
inline std::optional<TrialGrasp> try_grasp(const HandRig& rig, const Quat& rotation,
                                           const Vec3& aim, Surfaces surfaces) {
  return try_grasp(rig, open_wrap(rig), rotation, aim, surfaces);
}

}  // namespace umwelt
