#pragma once
#include <array>
#include <optional>
#include <string>

#include "core/hand_shape.hpp"

namespace umwelt {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array difficulty_names{"easy", "normal", "hard"};

/// What the user in a headset or at a window has chosen, for all scenes.
struct Settings {
  static constexpr int least_height_cm = 100;
  static constexpr int most_height_cm = 230;

  Difficulty difficulty = Difficulty::normal;
  std::optional<int> height_cm;  ///< Without one, each scene's own.
  bool left_handed = false;
  bool seated = false;
  int snap_turn_deg = 30;  ///< 0 for none.
  bool tour = true;        ///< Whether they have yet to be shown what to try.

  bool operator==(const Settings&) const = default;
  [[nodiscard]] Side main_hand() const { return left_handed ? left : right; }
};

/// Those that change a run, as in "easy, 1.80 m tall, seated". Empty if none does.
std::string describe(const Settings& settings);

}  // namespace umwelt
