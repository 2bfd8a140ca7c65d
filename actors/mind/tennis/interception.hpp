#pragma once
#include "actors/mind/tennis/stroke.hpp"

namespace umwelt {

/// A ball that she might play.
struct Chance {
  const Flight& flight;
  int earlier_bounces = 0;  ///< On her side, before this flight began.
  Vec3 target;              ///< Where her partner should get it.
};

/// The easiest moment and wing at which to meet the ball, before its second bounce. She changes the
/// `earlier` choice less readily as it comes near. Only the wing, tick and ball are filled in.
/// Nothing if it is hopelessly far.
std::optional<Stroke> intercept(const Me& me, const RacketHand& hand, const Court& court,
                                const Chance& chance, const std::optional<Stroke>& earlier);

}  // namespace umwelt
