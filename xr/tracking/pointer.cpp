#include "xr/tracking/pointer.hpp"

#include <utility>

namespace umwelt {

std::optional<Pointer> pointer_of(const HandReading& reading) {
  if (const std::optional<ControllerReading>& controller = reading.controller) {
    const Transform aim = controller->aim.value_or(controller->grip);
    return Pointer{aim.position, controller->trigger, aim.rotation * forward(), controller->stick};
  }
  if (!reading.joints) return std::nullopt;
  // The joints of the tips lie inside the pads, so they never quite meet.
  constexpr float pinched_m = 0.012f;
  constexpr float open_m = 0.045f;
  const Vec3& tip = (*reading.joints)[finger_joint(index_finger, 3)];
  const float gap_m = (tip - (*reading.joints)[finger_joint(thumb, 3)]).norm();
  return Pointer{tip, saturate((open_m - gap_m) / (open_m - pinched_m))};
}

bool Clicker::clicks(const std::optional<Pointer>& pointer) {
  constexpr float free_below = 0.3f;
  constexpr float pressed_above = 0.75f;
  armed_ = pointer && (armed_ || pointer->press < free_below);
  return pointer && pointer->press > pressed_above && std::exchange(armed_, false);
}

}  // namespace umwelt
