#pragma once
#include "app/front_end.hpp"

namespace umwelt {

/// A window in which mouse and keys play the user. Throws NoWindow.
std::unique_ptr<FrontEnd> open_desktop(const Options& options);

}  // namespace umwelt
