#include "body/clip/parts.hpp"

#include <algorithm>

namespace umwelt {
namespace {

constexpr std::array<Joint, 4> arm(Side side) {
  return {joint(side, Limb::shoulder), joint(side, Limb::upper_arm), joint(side, Limb::lower_arm),
          joint(side, Limb::hand)};
}

constexpr std::array legs{Joint::hips,
                          joint(left, Limb::upper_leg),
                          joint(left, Limb::lower_leg),
                          joint(left, Limb::foot),
                          joint(left, Limb::toes),
                          joint(right, Limb::upper_leg),
                          joint(right, Limb::lower_leg),
                          joint(right, Limb::foot),
                          joint(right, Limb::toes)};
constexpr std::array trunk{Joint::spine, Joint::chest, Joint::upper_chest};
constexpr std::array head{Joint::neck, Joint::head, joint(left, Limb::eye),
                          joint(right, Limb::eye)};
constexpr std::array arms{arm(left), arm(right)};

}  // namespace

std::span<const Joint> joints_of(Part part) {
  const std::array<std::span<const Joint>, all_parts.size()> members{legs, trunk, head, arms[left],
                                                                     arms[right]};
  return members[part];
}

Part part_of(Joint member) {
  for (const Part part : all_parts) {
    if (std::ranges::count(joints_of(part), member) > 0) return part;
  }
  return part_of(parent_of(member));
}

}  // namespace umwelt
