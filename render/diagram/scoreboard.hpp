#pragma once
#include "render/diagram/diagram.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The round, its clock and the score.
Panel scoreboard(const Bout& bout, const Snapshot& world);

}  // namespace umwelt
