#pragma once
#include "core/input.hpp"

namespace umwelt {

constexpr float loudest_microphone_db = 160;
constexpr float largest_play_area_m = 1000;

/// What a simulation takes of `input`, whoever made it. A part of the body that is not a number, is
/// out of the world or has no rotation counts as untracked; such a level as silence; and such a
/// play area or stroke as not given. All else is kept to the bit, so a second pass changes nothing.
Input valid_part_of(Input input);

}  // namespace umwelt
