#pragma once
#include "world/rigid_body.hpp"

namespace umwelt {

/// Keeps a free body out of all the flesh that it would meet in the `step`th step of the tick.
/// The contacts are solved together, so that two hands, or a palm and its fingers, can cup a thing.
void cushion(Body& body, std::span<Flesh* const> flesh, int step);

}  // namespace umwelt
