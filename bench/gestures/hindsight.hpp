#pragma once
#include "bench/gestures/footage.hpp"

namespace umwelt::bench {

/// Fills in the landings and the doubtful stretches, by rules that see the whole recording.
void find_landings(Footage& footage);

/// The peaks of an arm's reach over 80 % of its length that follow a wrist speed over 3 m/s.
std::vector<Landing> full_extensions(const Footage& footage);

}  // namespace umwelt::bench
