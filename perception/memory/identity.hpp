#pragma once
#include <span>

#include "perception/memory/tracks.hpp"

namespace umwelt {

/// Gives each sighting of a look-alike the id and name of the track that it most likely continues,
/// going by place and motion alone. The tracks' positions must be as of the glance.
void tell_apart(Glance& glance, const Tracks& tracks);

}  // namespace umwelt
