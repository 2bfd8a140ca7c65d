#pragma once
#include "sim/scene/scene.hpp"

namespace umwelt {

/// Ten times a second, lets smoke out of its sources and spreads it through every opening. With no
/// smoke in the snapshot yet, it puts clear air there.
void spread_smoke(const SmokeSetup& setup, Snapshot& world);

}  // namespace umwelt
