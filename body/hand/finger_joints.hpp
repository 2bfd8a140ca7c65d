#pragma once
#include <algorithm>

#include "body/joints.hpp"

namespace umwelt {

inline bool is_finger(Joint which) {
  return std::ranges::any_of(sides, [&](Side side) {
    return which > joint(side, Limb::hand) && which <= joint(side, little_finger, 2);
  });
}

}  // namespace umwelt
