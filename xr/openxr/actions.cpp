#include "xr/openxr/actions.hpp"

#include <cstdio>

namespace umwelt::openxr {

Actions::Actions(XrInstance instance, XrSession session) : instance_(instance), session_(session) {
  const XrActionSetCreateInfo info{XR_TYPE_ACTION_SET_CREATE_INFO, nullptr, "hands", "Hands"};
  XrActionSet set = XR_NULL_HANDLE;
  check("xrCreateActionSet", xrCreateActionSet(instance, &info, &set));
  set_ = {set, xrDestroyActionSet};
}

XrPath Actions::path(const std::string& text) const {
  XrPath found = XR_NULL_PATH;
  check("xrStringToPath", xrStringToPath(instance_, text.c_str(), &found));
  return found;
}

XrAction Actions::create(XrActionType type, const char* name, const char* label,
                         std::span<const XrPath> devices) {
  XrActionCreateInfo info{XR_TYPE_ACTION_CREATE_INFO,
                          nullptr,
                          {},
                          type,
                          static_cast<std::uint32_t>(devices.size()),
                          devices.data()};
  std::snprintf(info.actionName, sizeof info.actionName, "%s", name);
  std::snprintf(info.localizedActionName, sizeof info.localizedActionName, "%s", label);
  XrAction action = XR_NULL_HANDLE;
  check("xrCreateAction", xrCreateAction(set_.get(), &info, &action));
  return action;
}

Owned<XrSpace> Actions::create_space(XrAction pose, XrPath device) const {
  const XrActionSpaceCreateInfo info{XR_TYPE_ACTION_SPACE_CREATE_INFO, nullptr, pose, device,
                                     identity_pose};
  XrSpace space = XR_NULL_HANDLE;
  check("xrCreateActionSpace", xrCreateActionSpace(session_, &info, &space));
  return {space, xrDestroySpace};
}

void Actions::suggest(const std::string& profile,
                      std::span<const XrActionSuggestedBinding> bindings) {
  const XrInteractionProfileSuggestedBinding suggestion{
      XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, nullptr,
      path("/interaction_profiles/" + profile), static_cast<std::uint32_t>(bindings.size()),
      bindings.data()};
  const XrResult result = xrSuggestInteractionProfileBindings(instance_, &suggestion);
  // A runtime need not know every maker's devices.
  if (result != XR_ERROR_PATH_UNSUPPORTED) check("xrSuggestInteractionProfileBindings", result);
}

void Actions::attach() {
  XrActionSet set = set_.get();
  const XrSessionActionSetsAttachInfo info{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 1,
                                           &set};
  check("xrAttachSessionActionSets", xrAttachSessionActionSets(session_, &info));
}

void Actions::sync() {
  const XrActiveActionSet active{set_.get(), XR_NULL_PATH};
  const XrActionsSyncInfo info{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
  check("xrSyncActions", xrSyncActions(session_, &info));
}

bool Actions::is_active(XrAction pose, XrPath device) const {
  const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, pose, device};
  XrActionStatePose state{XR_TYPE_ACTION_STATE_POSE};
  check("xrGetActionStatePose", xrGetActionStatePose(session_, &info, &state));
  return state.isActive == XR_TRUE;
}

}  // namespace umwelt::openxr
