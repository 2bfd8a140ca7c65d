#pragma once
#include <vector>

#include "xr/buttons.hpp"
#include "xr/haptics.hpp"
#include "xr/openxr/calls.hpp"
#include "xr/tracking/readings.hpp"

namespace umwelt::openxr {

/// The actions of both hands' controllers, bound for Touch, Index, Vive and the simple profile.
class Controllers {
 public:
  Controllers(XrInstance instance, XrSession session);

  /// Once a frame, before `read`.
  void sync();
  [[nodiscard]] std::optional<ControllerReading> read(Side side, XrSpace base, XrTime time) const;
  /// Those that went down between the last two calls of `sync`.
  [[nodiscard]] std::vector<Button> pressed() const;
  void vibrate(Side side, const Pulse& pulse);

 private:
  [[nodiscard]] XrPath path(const std::string& text) const;
  XrAction create_action(XrActionType type, const char* name, const char* label);
  void suggest_bindings();
  [[nodiscard]] float value(XrAction action, Side side) const;

  XrInstance instance_;
  XrSession session_;
  std::array<XrPath, 2> hands_;
  Owned<XrActionSet> set_;  ///< It owns the actions.
  XrAction grip_;
  XrAction squeeze_;
  XrAction trigger_;
  XrAction vibration_;
  std::array<XrAction, button_count> buttons_;
  std::array<Owned<XrSpace>, 2> grip_spaces_;
};

}  // namespace umwelt::openxr
