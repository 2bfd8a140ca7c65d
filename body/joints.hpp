#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/hand_shape.hpp"

namespace umwelt {

/// VRM 1.0's humanoid bones, less the jaw. Parents come before children.
/// The trunk comes first, then the left side's joints, then the right's.
enum class Joint : std::uint8_t { hips, spine, chest, upper_chest, neck, head };

/// The joints that each side has. Fifteen finger joints follow the hand.
enum class Limb : std::uint8_t {
  eye,
  upper_leg,
  lower_leg,
  foot,
  toes,
  shoulder,
  upper_arm,
  lower_arm,
  hand
};

constexpr int trunk_joint_count = 6;
constexpr int limb_joint_count = 9;
constexpr int side_joint_count = limb_joint_count + 15;
constexpr int joint_count = trunk_joint_count + 2 * side_joint_count;

constexpr int index_of(Joint joint) { return static_cast<int>(joint); }
constexpr Joint joint_at(int index) { return static_cast<Joint>(index); }
constexpr Joint joint(Side side, Limb limb) {
  return joint_at(trunk_joint_count + side * side_joint_count + static_cast<int>(limb));
}
/// `link` is 0, 1 or 2, from the palm outward.
constexpr Joint joint(Side side, Finger finger, int link) {
  return joint_at(index_of(joint(side, Limb::hand)) + 1 + finger * 3 + link);
}

/// The hips are their own parent.
Joint parent_of(Joint child);
/// The same joint on the other side; a joint of the trunk is its own.
Joint mirror_of(Joint original);
/// As in VRM: "upperChest", "rightIndexDistal".
std::string name_of(Joint named);
std::optional<Joint> joint_named(std::string_view name);

/// Where a joint of a limb or finger comes among those of its side.
constexpr int place_in_side(Joint sided) {
  return (index_of(sided) - trunk_joint_count) % side_joint_count;
}

}  // namespace umwelt
