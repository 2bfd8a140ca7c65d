#pragma once
#include "app/front_end.hpp"

namespace umwelt {

/// An OpenXR headset, mirrored in a window. Throws NoHeadset or NoWindow.
std::unique_ptr<FrontEnd> open_headset(const Options& options, const Scene& scene);

}  // namespace umwelt
