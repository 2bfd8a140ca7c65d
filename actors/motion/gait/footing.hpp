#pragma once
#include "actors/motion/gait/gait.hpp"

// A gait for thousands. All that it remembers of a walker is her footprints, and it moves those on
// a few times a second. The pose at any moment follows from them, by the curves of the full gait.
namespace umwelt {

/// A place on the level, as (x, z), and a unit vector for the way that it faces.
struct Spot {
  Vec2 place = Vec2::Zero();
  Vec2 facing{0, -1};
};

struct Footprints {
  struct Leg {
    Spot from;        ///< The print that it stands on, or has left.
    Spot to;          ///< While it swings, where it will land.
    float stage = 0;  ///< As the curves count it.
  };

  std::array<Leg, 2> legs;
  float phase = 0;  ///< Of the left leg's cycle. The right's is half a cycle off.
  float speed_mps = 0;
  float striding = 0;  ///< As `Pace::striding`.
};

/// Of someone who has long been going straight ahead at that speed, or standing.
Footprints steady_footing(const Skeleton& skeleton, const Spot& body, float speed_mps, float phase);
/// `step_s` later, once the body has gone from one spot to the other. No foot that is down moves.
Footprints stepped(const Skeleton& skeleton, const Footprints& before, const Spot& from,
                   const Spot& to, float step_s);
/// At a moment within that step.
Footprints mix(const Footprints& before, const Footprints& after, float t);

/// How a full gait stands, and the other way round.
Footprints footing_of(const Gait& gait);
Gait gait_of(const Skeleton& skeleton, const Transform& ground, const Footprints& footing);

/// All but the fingers. `life_s` is a clock of her own, by which she breathes and looks about.
Pose pose_on(const Skeleton& skeleton, const Transform& ground, const Footprints& footing,
             float life_s);

}  // namespace umwelt
