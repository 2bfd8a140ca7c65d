#pragma once
#include "app/composite/depth/volume.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// The people who walk through the footage: whatever of their size is seen, frame after frame,
/// where the room is mostly empty. Each path goes on out of sight at both ends. They have no names.
std::vector<PasserBySetup> find_passers_by(std::span<const DepthView> views, const Volume& room);

}  // namespace umwelt
