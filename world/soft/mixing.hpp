#pragma once
#include "world/soft/dents.hpp"

namespace umwelt {

/// The dents `t` of the way from one moment to another. Dents add up, so the earlier ones fade as
/// the later ones grow, and one that has hardly moved is taken for the same.
std::vector<Dented> mix(const std::vector<Dented>& earlier, const std::vector<Dented>& later,
                        float t);

}  // namespace umwelt
