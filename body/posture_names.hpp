#pragma once
#include <string_view>
#include <vector>

namespace umwelt {

/// The postures that an actor can take (data/postures.yaml), and can read in others.
inline const std::vector<std::string_view>& posture_names() {
  static const std::vector<std::string_view> names{
      "open",    "arms_crossed", "hands_on_hips",  "hands_behind", "hands_clasped", "hand_to_chin",
      "lean_in", "lean_back",    "slump",          "cower",        "fists",         "hand_on_heart",
      "cheer",   "facepalm",     "hands_together", "hug_self",     "legs_crossed"};
  return names;
}

}  // namespace umwelt
