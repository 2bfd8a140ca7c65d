#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Where to look to meet someone's eyes.
Vec3 face_of(const Track& person);
/// Where to look at a person or a thing.
Vec3 focus_of(const Track& track);

/// Stand at ease, and attend to whoever is nearest.
Intent at_ease(const Me& me);

}  // namespace umwelt
