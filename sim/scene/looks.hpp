#pragma once
#include "assets/field.hpp"
#include "body/appearance.hpp"

namespace umwelt {

/// Reads a person's `look`, `figure`, `height`, `build`, `age`, `skin`, `hair` and `clothes`.
/// What is not given comes from `look`, or else from `usual`.
Appearance read_looks(const Field& person, Appearance usual);

}  // namespace umwelt
