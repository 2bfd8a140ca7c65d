#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// The hand that holds the named thing, if one does.
std::optional<Side> hand_holding(const Belief& belief, std::string_view name);
/// A hand that holds something, the right first.
std::optional<Side> full_hand(const Belief& belief);

/// How far to raise a hand so that on its way to `goal` it goes over a rim, and not into it.
float lift_over_rims_m(const Belief& belief, const Vec3& from, const Vec3& goal);

/// The way up in which a held thing would be set down.
struct Rest {
  Vec3 up_in_hand;
  float awkwardness = 0;  ///< 0 if it is the thing's own way up, easy, and no finger is under it.
};
Rest best_rest(const HandRig& rig, const HandShape& grip, const Shape& thing,
               const Transform& wrist_from_thing);

/// Holds what is in that hand the right way up, with its centre at `centre`, and the fingers
/// pointing toward `yaw_rad`.
Reach hold_at(const Me& me, Side side, const Vec3& centre, float yaw_rad);
/// Holds it before the waist, or higher if that is needed to clear the height `above_y`.
Reach carry(const Me& me, Side side, float above_y = -1e6f);
/// Holds it out at arm's length, toward `yaw_rad` and at this height above the ground.
Reach hold_out(const Me& me, Side side, float yaw_rad, float height_m);
/// An empty hand, lifted close to the body so that it can go out over something at `above_y`.
Reach hand_at_ready(const Me& me, Side side, float above_y);

}  // namespace umwelt
