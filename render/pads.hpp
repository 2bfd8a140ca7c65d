#pragma once
#include <span>
#include <vector>

#include "render/frame.hpp"

namespace umwelt {

/// Where a finger's skin is pressed flat, in the world's frame. As in pads.glsl.
struct Pad {
  Vec4 sensor;  ///< Its centre and radius.
  Vec4 plane;   ///< Dotted with a point and a 1, the point's height above what is touched.
};

/// Found from the pose as it is drawn, so they are right between ticks, on a predicted hand and in
/// a playback. `things` are the snapshot's, already placed.
std::vector<Pad> find_pads(const PersonState& person, const Snapshot& snapshot,
                           std::span<const PlacedPart> things);

/// For the skinning program in use.
void set_pads(std::span<const Pad> pads);

}  // namespace umwelt
