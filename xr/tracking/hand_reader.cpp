#include "xr/tracking/hand_reader.hpp"

#include "body/hand/hand_joints.hpp"

namespace umwelt {
namespace {

/// Either button closes the hand, so that each habit works. A resting finger does not.
float curl_from(const ControllerReading& controller) {
  constexpr float slack = 0.1f;
  const float pull = std::fmax(controller.squeeze, controller.trigger);
  return pull > slack ? saturate((pull - slack) / (1 - 2 * slack)) : 0;
}

}  // namespace

Transform wrist_from_grip(Side side) {
  // A handle lies slantwise across the palm, from its heel to the root of the index finger.
  constexpr float slant_rad = radians(25);
  const Vec3 up_the_handle{-sign(side) * std::cos(slant_rad), 0, -std::sin(slant_rad)};
  return {{0, -0.035f, -0.075f}, look_along(up_the_handle, -forward())};
}

TrackedHand HandReader::read(const Skeleton& skeleton, const HandReading& reading) {
  TrackedHand hand =
      reading.joints ? hand_from_joints(skeleton, side_, *reading.joints) : TrackedHand{};
  if (!reading.controller) {
    if (hand.tracked) uses_buttons_ = false;
    return hand;
  }
  const float curl = curl_from(*reading.controller);
  uses_buttons_ = uses_buttons_ || curl > 0;
  if (!hand.tracked) {
    return {true, reading.controller->grip * wrist_from_grip(side_).inverse(), curled_hand(curl)};
  }
  if (uses_buttons_) hand.shape = curled_hand(curl);
  return hand;
}

}  // namespace umwelt
