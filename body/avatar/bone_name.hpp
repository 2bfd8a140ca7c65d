#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/hand_shape.hpp"

namespace umwelt {

/// A bone's name without its namespace, case and separators.
struct BoneName {
  std::optional<Side> side;
  std::vector<std::string> words;  ///< "rig:LeftForeArm_01" has "fore" and "arm".
  std::string number;              ///< The digits that follow the last word.
  bool is_helper = false;          ///< An end marker, a twist bone or an animator's control.

  /// Whether its last words, run together, spell `term`. Whatever goes before is a prefix.
  [[nodiscard]] bool ends_with(std::string_view term) const;
  [[nodiscard]] bool mentions(std::string_view term) const;
};

BoneName parse_bone_name(std::string_view name);

}  // namespace umwelt
