#pragma once
#include "actors/mind/tennis/court.hpp"

namespace umwelt {

/// The velocity at which a ball should leave `from`, to clear the net, bounce once, and be falling
/// past the waist as it gets to `to`.
Vec3 gentle_shot(const Court& court, const Vec3& from, const Vec3& to);

/// How the strings are to meet a ball.
struct Impact {
  Vec3 face;  ///< Unit, toward the ball.
  Vec3 velocity_mps;
};

/// The impact that turns a ball from `arriving_mps` to `leaving_mps`, by what she knows of rackets.
/// A ball that has bounced is taken to spin as if it rolled.
Impact impact_for(const Vec3& arriving_mps, bool bounced, const Vec3& leaving_mps);

}  // namespace umwelt
