#pragma once
#include "sim/scene/sources.hpp"

namespace umwelt {

struct Repertoire;

/// An actor's `gestures`.
std::shared_ptr<const Repertoire> read_repertoire(const Field& field, Sources& sources);

}  // namespace umwelt
