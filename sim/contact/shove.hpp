#pragma once
#include "world/physics.hpp"

namespace umwelt {

/// An empty hand pushes what it touches, when it is meant to be `beyond` where it was stopped.
void shove(std::span<const SensorContact> contacts, const Vec3& beyond, const Snapshot& world,
           Physics& physics);

}  // namespace umwelt
