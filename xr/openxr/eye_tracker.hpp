#pragma once
#include "xr/openxr/actions.hpp"

namespace umwelt::openxr {

/// XR_EXT_eye_gaze_interaction. It does nothing on a system that lacks it.
class EyeTracker {
 public:
  /// `actions` must outlive it.
  EyeTracker(const System& system, Actions& actions);

  /// Along -Z. Nothing during a blink, or without the user's leave.
  [[nodiscard]] std::optional<Transform> read(XrSpace base, XrTime time) const;

 private:
  Actions* actions_;
  XrAction pose_ = XR_NULL_HANDLE;
  Owned<XrSpace> space_;
};

}  // namespace umwelt::openxr
