#pragma once
#include <filesystem>

#include "sim/records/joint_csv.hpp"

namespace umwelt {

/// What an onlooker would get of the person in a BVH, glTF or FBX animation, a user.csv or a table
/// of joints. There is at least one. Throws InputError.
std::vector<Glimpse> read_glimpses(const std::filesystem::path& file, const GlimpseHints& hints);

}  // namespace umwelt
