#pragma once
#include <filesystem>
#include <optional>

#include "body/figure/skin.hpp"

namespace umwelt {

/// umwelt/ under XDG_CACHE_HOME, or else under ~/.cache. Empty if neither is known.
std::filesystem::path cache_folder();

/// The skin kept in `folder`, if it is whole and of today's recipes.
std::optional<Skin> kept_skin(const Appearance& appearance,
                              const std::filesystem::path& folder = cache_folder());
/// That, or else a new one, which is then kept there. A folder that is empty or cannot be written
/// only costs the time. The folder holds the 64 newest.
Skin cached_skin(const Appearance& appearance,
                 const std::filesystem::path& folder = cache_folder());

}  // namespace umwelt
