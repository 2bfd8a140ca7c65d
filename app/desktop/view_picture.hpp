#pragma once
#include "assets/image.hpp"
#include "perception/view.hpp"

namespace umwelt {

/// An eye's view for people to look at: a colour for each thing, darker with depth.
Image picture_of(const View& view);

}  // namespace umwelt
