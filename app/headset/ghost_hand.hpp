#pragma once
#include "body/hand/sensors.hpp"
#include "core/input.hpp"
#include "render/diagram/diagram.hpp"

// Slates are drawn over the world and its lines, so what lies before one has to be a slate too.
namespace umwelt {

/// A strip with round ends, turned to the reader.
Slate rod_between(const Vec3& from, const Vec3& to, float radius_m, const Ink& ink,
                  const Reader& reader);

/// Its outline, filled in.
void draw_ghost_hand(const HandRig& rig, const TrackedHand& hand, Diagram& diagram);

}  // namespace umwelt
