#pragma once
#include "world/thing.hpp"

namespace umwelt {

/// How much of a thing sight goes through.
enum class Glazing : std::uint8_t { none, some_parts, all };

/// Glass is what is made of it, and any part of a model that is mostly transparent. A bottle shows
/// by its glints, so what can be moved, or is small and no pane, has none.
Glazing glazing_of(const Thing& thing);
/// The triangles that stop sight.
Mesh opaque_mesh(const Thing& thing);
/// The rest.
Mesh glass_mesh(const Thing& thing);

}  // namespace umwelt
