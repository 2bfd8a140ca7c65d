#pragma once
#include "app/front_end.hpp"

namespace umwelt {

/// Steps as fast as it can, and films if asked to. It opens GL only if a picture is wanted.
std::unique_ptr<FrontEnd> open_headless(const Options& options, const Scene& scene);

}  // namespace umwelt
