#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// Get a look at a thing that is good enough to know its shape: search for it if need be, gaze at
/// it, and go nearer if that does not do. Succeeds at once if she has had one.
Behaviour make_out(const std::string& name);

}  // namespace umwelt
