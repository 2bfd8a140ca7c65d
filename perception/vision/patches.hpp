#pragma once
#include <bitset>
#include <limits>
#include <vector>

#include "body/joints.hpp"
#include "perception/view.hpp"

namespace umwelt {

/// The pixels of one entity, over all the views of a glance.
struct Patch {
  EntityId id = EntityId::none;
  int pixels = 0;
  Box extent;
  float nearest_m = std::numeric_limits<float>::infinity();
  float pixel_m = 0;  ///< The width of its nearest pixel, in the sharpest view that shows it.
  std::bitset<joint_count> parts;
};

/// Adds a view's pixels, but the viewer's own, to patches that are sorted by id. Add the sharpest
/// view last.
void add_to_patches(const View& view, std::vector<Patch>& patches);

}  // namespace umwelt
