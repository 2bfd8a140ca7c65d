#pragma once
#include "app/headset/hand_ray.hpp"

namespace umwelt {

/// Where the wearer wishes to go or turn.
struct Steer {
  std::optional<HandRay> aim;  ///< Of a teleport.
  std::optional<Side> turn;
  bool is_meant = false;  ///< It is to be done now, and is not just being shown.
};

/// Reads sticks and bare hands.
///
/// The main hand's stick aims while it is pushed forward, and either turns when it is flicked. An
/// empty hand aims once it has pointed with its palm up, and until the palm is turned over. Far to
/// one side it offers a turn instead. A pinch means it.
class Steering {
 public:
  /// Once a frame.
  Steer follow(const HeadsetFrame& frame, Side main_hand, std::array<bool, 2> is_busy);

 private:
  std::optional<Steer> follow_stick(const HeadsetFrame& frame, Side side, bool may_aim);
  std::optional<Steer> follow_hand(const HeadsetFrame& frame, Side side, bool is_busy);

  enum class Stick : std::uint8_t { spent, centred, aiming };

  std::array<Stick, 2> sticks_{};
  std::array<std::optional<double>, 2> pointing_since_s_;
  std::array<Clicker, 2> clickers_;
};

}  // namespace umwelt
