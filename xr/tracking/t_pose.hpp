#pragma once
#include "body/spots.hpp"

namespace umwelt {

/// A runtime's skeleton, standing with its arms out and its palms down.
struct TPose {
  Vec3 head;
  std::array<Vec3, 2> shoulders;
  std::optional<Vec3> between_thighs;
  BodySpots joints;  ///< With the runtime's own axes, of which no specification speaks.
};

/// Each of our spots, in the frame of the runtime's joint.
using SpotMounts = std::array<Transform, body_spot_count>;

/// Nothing if the joints make no body.
std::optional<SpotMounts> mounts_in(const TPose& pose);

}  // namespace umwelt
