#pragma once
#include <vector>

#include "xr/buttons.hpp"
#include "xr/haptics.hpp"
#include "xr/openxr/actions.hpp"
#include "xr/tracking/readings.hpp"

namespace umwelt::openxr {

/// The actions of both hands' controllers, bound for Touch, Index, Vive and the simple profile.
class Controllers {
 public:
  /// `actions` must outlive it.
  explicit Controllers(Actions& actions);

  [[nodiscard]] std::optional<ControllerReading> read(Side side, XrSpace base, XrTime time) const;
  /// Those that went down between the last two syncs of the actions.
  [[nodiscard]] std::vector<ButtonPress> pressed() const;
  void vibrate(Side side, const Pulse& pulse);

 private:
  void suggest_bindings();
  [[nodiscard]] float value(XrAction action, Side side) const;
  [[nodiscard]] Vec2 stick(Side side) const;

  Actions* actions_;
  XrSession session_;
  std::array<XrPath, 2> hands_;
  XrAction grip_;
  XrAction aim_;
  XrAction squeeze_;
  XrAction trigger_;
  XrAction stick_;
  XrAction vibration_;
  std::array<XrAction, button_count> buttons_;
  std::array<Owned<XrSpace>, 2> grip_spaces_;
  std::array<Owned<XrSpace>, 2> aim_spaces_;
};

}  // namespace umwelt::openxr
