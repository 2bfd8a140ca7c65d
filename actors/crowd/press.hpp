#pragma once
#include "actors/crowd/dense_flow.hpp"
#include "actors/crowd/sight.hpp"

namespace umwelt::crowd {

/// In place of sight, for a member of the dense flow: she feels how thick the crowd is before her,
/// and knows nobody but the user and full actors near by.
void feel_press(const Member& me, const DenseFlow& flow, std::span<const Outsider> outsiders,
                const FloorPlan& plan, Noticed& noticed);

}  // namespace umwelt::crowd
