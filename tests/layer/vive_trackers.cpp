// XR_HTCX_vive_tracker_interaction, for poses by role. The runtime owns every handle, but is never
// told of a role: to it a tracker's action is one that is bound to nothing.
#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

constexpr std::string_view role_prefix = "/user/vive_tracker_htcx/role/";
constexpr std::string_view grip_suffix = "/input/grip/pose";
constexpr std::array<std::string_view, 17> known_roles{
    "handheld_object", "left_foot", "right_foot", "left_shoulder", "right_shoulder", "left_elbow",
    "right_elbow",     "left_knee", "right_knee", "left_wrist",    "right_wrist",    "left_ankle",
    "right_ankle",     "waist",     "chest",      "camera",        "keyboard"};

using RoleOfAction = std::pair<XrAction, std::string>;
std::set<RoleOfAction> declared;
std::set<RoleOfAction> bound;
std::map<XrSpace, RoleOfAction> tracker_spaces;

/// Empty unless the path is a role's, followed by `suffix`.
std::string role_in(XrPath path, std::string_view suffix = "") {
  const std::string text = text_of(path);
  for (const std::string_view role : known_roles) {
    if (text == std::string(role_prefix).append(role).append(suffix)) return std::string(role);
  }
  return {};
}

bool is_connected(const RoleOfAction& source) {
  return bound.contains(source) && layer().script.trackers.contains(source.second);
}

XrResult create_action(XrActionSet set, const XrActionCreateInfo* info, XrAction* action) {
  const std::span devices(info->subactionPaths, info->countSubactionPaths);
  std::vector<XrPath> others(devices.begin(), devices.end());
  std::erase_if(others, [](XrPath path) { return !role_in(path).empty(); });
  XrActionCreateInfo passed = *info;
  passed.countSubactionPaths = static_cast<std::uint32_t>(others.size());
  passed.subactionPaths = others.empty() ? nullptr : others.data();
  const XrResult result = below<PFN_xrCreateAction>("xrCreateAction")(set, &passed, action);
  if (XR_FAILED(result)) return result;
  for (const XrPath device : devices) declared.emplace(*action, role_in(device));
  return result;
}

XrResult suggest_bindings(XrInstance instance, const XrInteractionProfileSuggestedBinding* info) {
  if (text_of(info->interactionProfile) != "/interaction_profiles/htc/vive_tracker_htcx") {
    return below<PFN_xrSuggestInteractionProfileBindings>("xrSuggestInteractionProfileBindings")(
        instance, info);
  }
  std::set<RoleOfAction> suggested;
  for (const auto& [action, path] :
       std::span(info->suggestedBindings, info->countSuggestedBindings)) {
    const std::string role = role_in(path, grip_suffix);
    if (role.empty()) return XR_ERROR_PATH_UNSUPPORTED;
    suggested.emplace(action, role);
  }
  bound = suggested;
  return XR_SUCCESS;
}

XrResult create_action_space(XrSession session, const XrActionSpaceCreateInfo* info,
                             XrSpace* space) {
  const auto create = below<PFN_xrCreateActionSpace>("xrCreateActionSpace");
  const RoleOfAction source{info->action, role_in(info->subactionPath)};
  if (source.second.empty()) return create(session, info, space);
  if (!declared.contains(source)) return XR_ERROR_PATH_UNSUPPORTED;
  XrActionSpaceCreateInfo passed = *info;
  passed.subactionPath = XR_NULL_PATH;
  const XrResult result = create(session, &passed, space);
  if (XR_SUCCEEDED(result)) tracker_spaces[*space] = source;
  return result;
}

XrResult get_pose_state(XrSession session, const XrActionStateGetInfo* info,
                        XrActionStatePose* state) {
  const auto get = below<PFN_xrGetActionStatePose>("xrGetActionStatePose");
  const RoleOfAction source{info->action, role_in(info->subactionPath)};
  if (source.second.empty()) return get(session, info, state);
  if (!declared.contains(source)) return XR_ERROR_PATH_UNSUPPORTED;
  // The runtime still checks that the action is a pose's, and that its set is attached.
  XrActionStateGetInfo passed = *info;
  passed.subactionPath = XR_NULL_PATH;
  const XrResult result = get(session, &passed, state);
  state->isActive = is_connected(source) ? XR_TRUE : XR_FALSE;
  return result;
}

}  // namespace

bool locate_tracker(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation& location) {
  const auto found = tracker_spaces.find(space);
  if (found == tracker_spaces.end()) return false;
  location.locationFlags = 0;
  if (is_connected(found->second)) {
    location.locationFlags = valid_bits | tracked_bits;
    location.pose = seen_from(base, time, layer().script.trackers.at(found->second.second));
  }
  return true;
}

Hooks tracker_hooks() {
  return {{"xrCreateAction", hook<PFN_xrCreateAction>(create_action)},
          {"xrSuggestInteractionProfileBindings",
           hook<PFN_xrSuggestInteractionProfileBindings>(suggest_bindings)},
          {"xrCreateActionSpace", hook<PFN_xrCreateActionSpace>(create_action_space)},
          {"xrGetActionStatePose", hook<PFN_xrGetActionStatePose>(get_pose_state)}};
}

}  // namespace umwelt::layer
