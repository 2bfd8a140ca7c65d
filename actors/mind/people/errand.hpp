#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

namespace crowd {
class FloorPlan;
}

/// The velocity that a member of a crowd would like at a place, as (x, z), with nobody in the way.
using Wish = std::function<Vec2(const Vec2& place)>;

/// What a member of a crowd does while she is a full actor. She goes as she wishes over the plan,
/// which must outlive this, and avoids whoever she has sensed. If she sees something held out to
/// her she takes it, and carries on. It never ends.
Behaviour errand(Wish wish, const crowd::FloorPlan& plan);

}  // namespace umwelt
