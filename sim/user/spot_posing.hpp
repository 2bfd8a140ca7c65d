#pragma once
#include "sim/user/kept_spots.hpp"

// Each takes an estimated pose and brings a part of it to whatever spots there are of that part.
namespace umwelt {

/// From the hips to the eyes, which end exactly at `eyes`. Gives how many times as long the trunk
/// would have to be to span from the hips to there.
float follow_with_trunk(const Skeleton& skeleton, const KeptSpots& spots, const Transform& eyes,
                        Pose& pose);
/// The foot goes no lower than it stands on a floor at `floor_y`.
void follow_with_leg(const Skeleton& skeleton, const KeptSpots& spots, Side side, float floor_y,
                     Pose& pose);
/// Turns the arm about the line from shoulder to wrist.
void follow_with_elbow(const KeptSpots& spots, Side side, Pose& pose);

}  // namespace umwelt
