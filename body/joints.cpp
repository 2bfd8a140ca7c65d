#include "body/joints.hpp"

#include <array>

namespace umwelt {
namespace {

Side side_of(Joint sided) {
  return index_of(sided) < trunk_joint_count + side_joint_count ? left : right;
}

}  // namespace

Joint parent_of(Joint child) {
  if (child == Joint::hips) return child;
  const Joint previous = joint_at(index_of(child) - 1);
  if (index_of(child) < trunk_joint_count) return previous;
  const int place = place_in_side(child);
  if (place >= limb_joint_count) {
    return (place - limb_joint_count) % 3 == 0 ? joint(side_of(child), Limb::hand) : previous;
  }
  switch (static_cast<Limb>(place)) {
    case Limb::eye:
      return Joint::head;
    case Limb::upper_leg:
      return Joint::hips;
    case Limb::shoulder:
      return Joint::upper_chest;
    default:
      return previous;
  }
}

Joint mirror_of(Joint original) {
  if (index_of(original) < trunk_joint_count) return original;
  return joint_at(index_of(original) + (side_of(original) == left ? 1 : -1) * side_joint_count);
}

std::string name_of(Joint named) {
  constexpr std::array trunk{"hips", "spine", "chest", "upperChest", "neck", "head"};
  constexpr std::array limbs{"Eye",      "UpperLeg", "LowerLeg", "Foot", "Toes",
                             "Shoulder", "UpperArm", "LowerArm", "Hand"};
  constexpr std::array digits{"Thumb", "Index", "Middle", "Ring", "Little"};
  constexpr std::array thumb_links{"Metacarpal", "Proximal", "Distal"};
  constexpr std::array finger_links{"Proximal", "Intermediate", "Distal"};
  if (index_of(named) < trunk_joint_count) return trunk[index_of(named)];
  const std::string side = side_of(named) == left ? "left" : "right";
  const int place = place_in_side(named);
  if (place < limb_joint_count) return side + limbs[place];
  const int finger = (place - limb_joint_count) / 3;
  const int link = (place - limb_joint_count) % 3;
  return side + digits[finger] + (finger == thumb ? thumb_links : finger_links)[link];
}

std::optional<Joint> joint_named(std::string_view name) {
  for (int i = 0; i < joint_count; ++i) {
    if (name_of(joint_at(i)) == name) return joint_at(i);
  }
  return std::nullopt;
}

}  // namespace umwelt
