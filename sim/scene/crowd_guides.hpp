#pragma once
#include <memory>
#include <span>

#include "actors/crowd/guidance.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// Reads a crowd's `guide` list, for those who are bound for `goals`. Each kind of entry is one
/// function here, which adds strokes or samples of flow to the guidance.
std::shared_ptr<const crowd::Guidance> read_guides(const Field& list,
                                                   std::span<const crowd::Area> goals,
                                                   const crowd::Area& bounds, Sources& sources);

void make_guide_paths_absolute(Field& root, Sources& sources);

}  // namespace umwelt
