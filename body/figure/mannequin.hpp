#pragma once
#include "body/figure/skin.hpp"

namespace umwelt {

/// The coarse body in someone's colours. It takes a millisecond, and stands in for their skin.
Skin mannequin_skin(const Appearance& appearance);

}  // namespace umwelt
