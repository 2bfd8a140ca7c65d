#pragma once
#include "assets/field.hpp"
#include "body/clip/clip.hpp"

namespace umwelt {

/// A clip from poses written by hand, made for the parts that they name. Throws InputError.
Clip clip_of_keyframes(const Field& root);

}  // namespace umwelt
