#pragma once
#include "actors/mind/behaviour.hpp"
#include "actors/mind/tennis/shot.hpp"

namespace umwelt {

enum class Wing : std::uint8_t { forehand, backhand };

/// The racket as she holds it.
struct RacketHand {
  Side side = right;
  Transform wrist_from_head;
};

/// A stroke that she means to play.
struct Stroke {
  Wing wing = Wing::forehand;
  Tick tick = 0;  ///< Of contact.
  Vec3 ball = Vec3::Zero();
  Vec3 launch_mps = Vec3::Zero();  ///< As she hopes that the ball will leave.
  Impact impact{forward(), Vec3::Zero()};
};

/// How long the racket takes from the end of the backswing to the ball, and from there to rest.
constexpr Tick forward_swing = 29;
constexpr Tick follow_through = 38;

/// The ground to stand on, turned along the shot, to meet a ball there with ease.
Transform stance_for(const Me& me, const RacketHand& hand, Wing wing, const Vec3& ball,
                     float shot_yaw_rad);

/// Feet, trunk and arms for this tick of a stroke: run there with the racket back, swing through
/// the ball, and finish high.
Intent play(const Me& me, const RacketHand& hand, const Stroke& stroke);
/// Sideways on to a shot, with the racket back for a forehand.
Intent wind_up(const Me& me, const RacketHand& hand, float shot_yaw_rad);
/// The racket up in front.
Reach racket_ready(const Me& me, const RacketHand& hand);
/// Upright beside the shoulder, however low that is, and so clear of what she walks up to.
Reach racket_aside(const Me& me, const RacketHand& hand);
/// The racket ready, with knees bent and facing a point.
Intent stand_ready(const Me& me, const RacketHand& hand, const Vec3& facing);

/// Quick steps to a place, without turning to it.
Stride dash_to(const Me& me, const Vec3& place, float speed_mps);
/// About how far those steps take her from standing.
float dash_m(float seconds);

}  // namespace umwelt
