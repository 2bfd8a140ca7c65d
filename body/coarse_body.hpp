#pragma once
#include <vector>

#include "body/skeleton.hpp"

namespace umwelt {

/// The body as other eyes see it. It follows the skin to within a few centimetres.
std::vector<BodyPart> coarse_body(const Skeleton& skeleton);

}  // namespace umwelt
