#pragma once
#include <vector>

#include "body/skeleton.hpp"

namespace umwelt {

/// A tapered capsule, in the frame of the joint that carries it.
struct BodyPart {
  Joint joint;
  Vec3 from;
  float from_radius_m;
  Vec3 to;
  float to_radius_m;
};

/// The body as other eyes see it. It follows the skin to within a few centimetres.
std::vector<BodyPart> coarse_body(const Skeleton& skeleton);

}  // namespace umwelt
