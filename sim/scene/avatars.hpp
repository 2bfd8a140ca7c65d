#pragma once
#include "body/appearance.hpp"
#include "body/avatar/humanoid.hpp"
#include "sim/scene/sources.hpp"

namespace umwelt {

/// A map from VRM's names of joints to a file's names of nodes.
BoneOverrides read_bones(const Field& bones);

/// A person's `avatar`, with its `bones` and `height`; or else the built-in human's keys.
Appearance read_appearance(const Field& person, Appearance usual, Sources& sources);

}  // namespace umwelt
