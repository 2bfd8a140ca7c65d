#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// The hand that holds the named thing, if one does. Of two, the right.
std::optional<Side> hand_holding(const Belief& belief, std::string_view name);
/// A hand that holds something, the right first.
std::optional<Side> full_hand(const Belief& belief);
/// Whether both hands hold one thing.
bool holds_with_both(const Belief& belief);

/// The way up in which a held thing would be set down.
struct Rest {
  Vec3 up_in_hand;
  float awkwardness = 0;  ///< 0 if it is the thing's own way up, easy, and no finger is under it.
};
Rest best_rest(const HandRig& rig, const HandShape& grip, const Shape& thing,
               const Transform& wrist_from_thing);

// Each of these is for a hand that holds something. If the other holds it too, that one follows.

/// Holds it the right way up, with its centre at `centre`, and the arm pointing toward `yaw_rad`.
Reach hold_at(const Me& me, Side side, const Vec3& centre, float yaw_rad);
/// Heads for there, going over or out from under whatever it would meet on a straight way.
Reach bring_to(const Me& me, Side side, const Vec3& centre, float yaw_rad, float room_m = 0);
/// Holds it before the waist, or higher if that is needed to clear the height `above_y`.
Reach carry(const Me& me, Side side, float above_y = -1e6f);
/// Holds it out toward `yaw_rad` at this height above the ground, with its free end foremost.
Reach hold_out(const Me& me, Side side, float yaw_rad, float height_m);
/// Where the other hand must be, when both hold the thing and that one is to go to `reach`.
Reach other_hand_following(const Belief& belief, Side side, Reach reach);

/// An empty hand, lifted close to the body so that it can go out over something at `above_y`.
Reach hand_at_ready(const Me& me, Side side, float above_y);

}  // namespace umwelt
