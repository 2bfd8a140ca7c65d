#include "xr/openxr/eye_tracker.hpp"

namespace umwelt::openxr {

EyeTracker::EyeTracker(const System& system, Actions& actions) : actions_(&actions) {
  if (!system.tracks_eyes) return;
  pose_ = actions.create(XR_ACTION_TYPE_POSE_INPUT, "gaze", "Gaze, in experiments", {});
  const std::array bindings{
      XrActionSuggestedBinding{pose_, actions.path("/user/eyes_ext/input/gaze_ext/pose")}};
  actions.suggest("ext/eye_gaze_interaction", bindings);
  space_ = actions.create_space(pose_, XR_NULL_PATH);
}

std::optional<Transform> EyeTracker::read(XrSpace base, XrTime time) const {
  if (!space_ || !actions_->is_active(pose_, XR_NULL_PATH)) return std::nullopt;
  // A gaze that is valid but not tracked is the runtime's guess.
  const Location location = locate(space_.get(), base, time);
  return location.is_tracked ? location.pose : std::nullopt;
}

}  // namespace umwelt::openxr
