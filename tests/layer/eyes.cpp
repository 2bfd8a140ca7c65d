// XR_EXT_eye_gaze_interaction. To the runtime, the gaze's action is one that is bound to nothing.
#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

XrAction gaze_action = XR_NULL_HANDLE;
XrSpace gaze_space = XR_NULL_HANDLE;

XrResult suggest_bindings(XrInstance instance, const XrInteractionProfileSuggestedBinding* info) {
  if (text_of(info->interactionProfile) != "/interaction_profiles/ext/eye_gaze_interaction") {
    return below<PFN_xrSuggestInteractionProfileBindings>("xrSuggestInteractionProfileBindings")(
        instance, info);
  }
  for (const auto& [action, path] :
       std::span(info->suggestedBindings, info->countSuggestedBindings)) {
    if (text_of(path) != "/user/eyes_ext/input/gaze_ext/pose") return XR_ERROR_PATH_UNSUPPORTED;
    gaze_action = action;
  }
  return XR_SUCCESS;
}

XrResult create_action_space(XrSession session, const XrActionSpaceCreateInfo* info,
                             XrSpace* space) {
  const XrResult result =
      below<PFN_xrCreateActionSpace>("xrCreateActionSpace")(session, info, space);
  if (XR_SUCCEEDED(result) && info->action == gaze_action) gaze_space = *space;
  return result;
}

XrResult get_pose_state(XrSession session, const XrActionStateGetInfo* info,
                        XrActionStatePose* state) {
  const XrResult result =
      below<PFN_xrGetActionStatePose>("xrGetActionStatePose")(session, info, state);
  if (info->action == gaze_action) state->isActive = XR_TRUE;
  return result;
}

}  // namespace

bool locate_gaze(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation& location) {
  if (space != gaze_space) return false;
  const std::optional<XrPosef>& gaze = layer().script.gaze;
  location.locationFlags = gaze ? valid_bits | tracked_bits : 0;
  if (gaze) location.pose = seen_from(base, time, *gaze);
  return true;
}

Hooks eye_hooks() {
  return {{"xrSuggestInteractionProfileBindings",
           hook<PFN_xrSuggestInteractionProfileBindings>(suggest_bindings)},
          {"xrCreateActionSpace", hook<PFN_xrCreateActionSpace>(create_action_space)},
          {"xrGetActionStatePose", hook<PFN_xrGetActionStatePose>(get_pose_state)}};
}

}  // namespace umwelt::layer
