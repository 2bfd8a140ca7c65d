#pragma once
#include <bitset>
#include <span>

#include "body/joints.hpp"

namespace umwelt {

/// What a clip can move by itself. The legs come with the hips and the ground point, the head with
/// the eyes, and an arm with its fingers.
enum Part : std::uint8_t { legs_part, trunk_part, head_part, left_arm_part, right_arm_part };
constexpr std::array<Part, 5> all_parts{legs_part, trunk_part, head_part, left_arm_part,
                                        right_arm_part};
using Parts = std::bitset<all_parts.size()>;

constexpr Part arm_part(Side side) { return side == left ? left_arm_part : right_arm_part; }

/// Parents first, and without the fingers.
std::span<const Joint> joints_of(Part part);
Part part_of(Joint member);

}  // namespace umwelt
