#include "xr/openxr/controllers.hpp"

#include <cstdio>

namespace umwelt::openxr {
namespace {

constexpr std::array<const char*, 2> hand_paths{"/user/hand/left", "/user/hand/right"};

struct Profile {
  const char* name;
  const char* squeeze;
  const char* trigger;
  std::array<std::array<const char*, button_count>, 2> buttons;  ///< By side; null for none.
};

// The runtime turns a click into 0 or 1.
constexpr std::array profiles{
    Profile{"oculus/touch_controller",
            "squeeze/value",
            "trigger/value",
            {{{"x", "y", "thumbstick"}, {"a", "b", "thumbstick"}}}},
    Profile{"valve/index_controller",
            "squeeze/value",
            "trigger/value",
            {{{"a", "b", "thumbstick"}, {"a", "b", "thumbstick"}}}},
    Profile{"htc/vive_controller",
            "squeeze/click",
            "trigger/value",
            {{{"menu", nullptr, "trackpad"}, {nullptr, "menu", "trackpad"}}}},
    Profile{
        "khr/simple_controller", "select/click", "select/click", {{{"menu"}, {nullptr, "menu"}}}}};

Owned<XrActionSet> create_action_set(XrInstance instance) {
  const XrActionSetCreateInfo info{XR_TYPE_ACTION_SET_CREATE_INFO, nullptr, "hands", "Hands"};
  XrActionSet set = XR_NULL_HANDLE;
  check("xrCreateActionSet", xrCreateActionSet(instance, &info, &set));
  return {set, xrDestroyActionSet};
}

}  // namespace

Controllers::Controllers(XrInstance instance, XrSession session)
    : instance_(instance),
      session_(session),
      hands_{path(hand_paths[left]), path(hand_paths[right])},
      set_(create_action_set(instance)),
      grip_(create_action(XR_ACTION_TYPE_POSE_INPUT, "grip", "Hand pose")),
      squeeze_(create_action(XR_ACTION_TYPE_FLOAT_INPUT, "squeeze", "Close the hand")),
      trigger_(create_action(XR_ACTION_TYPE_FLOAT_INPUT, "trigger", "Close the hand (trigger)")),
      vibration_(create_action(XR_ACTION_TYPE_VIBRATION_OUTPUT, "touch", "Touch")),
      buttons_{create_action(XR_ACTION_TYPE_BOOLEAN_INPUT, "mind", "Mind's eye"),
               create_action(XR_ACTION_TYPE_BOOLEAN_INPUT, "inside", "Step inside"),
               create_action(XR_ACTION_TYPE_BOOLEAN_INPUT, "next", "Next actor")} {
  suggest_bindings();
  XrActionSet set = set_.get();
  const XrSessionActionSetsAttachInfo attach{XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, nullptr, 1,
                                             &set};
  check("xrAttachSessionActionSets", xrAttachSessionActionSets(session, &attach));
  for (const Side side : sides) {
    const XrActionSpaceCreateInfo info{XR_TYPE_ACTION_SPACE_CREATE_INFO, nullptr, grip_,
                                       hands_[side], identity_pose};
    XrSpace space = XR_NULL_HANDLE;
    check("xrCreateActionSpace", xrCreateActionSpace(session, &info, &space));
    grip_spaces_[side] = {space, xrDestroySpace};
  }
}

void Controllers::sync() {
  const XrActiveActionSet active{set_.get(), XR_NULL_PATH};
  const XrActionsSyncInfo info{XR_TYPE_ACTIONS_SYNC_INFO, nullptr, 1, &active};
  check("xrSyncActions", xrSyncActions(session_, &info));
}

std::optional<ControllerReading> Controllers::read(Side side, XrSpace base, XrTime time) const {
  const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, grip_, hands_[side]};
  XrActionStatePose state{XR_TYPE_ACTION_STATE_POSE};
  check("xrGetActionStatePose", xrGetActionStatePose(session_, &info, &state));
  if (state.isActive == XR_FALSE) return std::nullopt;
  const std::optional<Transform> grip = locate(grip_spaces_[side].get(), base, time);
  if (!grip) return std::nullopt;
  return ControllerReading{*grip, value(squeeze_, side), value(trigger_, side)};
}

std::vector<Button> Controllers::pressed() const {
  std::vector<Button> buttons;
  for (std::size_t i = 0; i < button_count; ++i) {
    const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, buttons_[i],
                                    XR_NULL_PATH};
    XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
    check("xrGetActionStateBoolean", xrGetActionStateBoolean(session_, &info, &state));
    if (state.changedSinceLastSync == XR_TRUE && state.currentState == XR_TRUE) {
      buttons.push_back(static_cast<Button>(i));
    }
  }
  return buttons;
}

void Controllers::vibrate(Side side, const Pulse& pulse) {
  const XrHapticActionInfo info{XR_TYPE_HAPTIC_ACTION_INFO, nullptr, vibration_, hands_[side]};
  const XrHapticVibration vibration{XR_TYPE_HAPTIC_VIBRATION, nullptr,
                                    std::llround(pulse.duration_s * 1e9), XR_FREQUENCY_UNSPECIFIED,
                                    pulse.amplitude};
  check("xrApplyHapticFeedback",
        xrApplyHapticFeedback(session_, &info,
                              reinterpret_cast<const XrHapticBaseHeader*>(&vibration)));
}

XrPath Controllers::path(const std::string& text) const {
  XrPath found = XR_NULL_PATH;
  check("xrStringToPath", xrStringToPath(instance_, text.c_str(), &found));
  return found;
}

XrAction Controllers::create_action(XrActionType type, const char* name, const char* label) {
  XrActionCreateInfo info{XR_TYPE_ACTION_CREATE_INFO, nullptr, {}, type, 2, hands_.data()};
  std::snprintf(info.actionName, sizeof info.actionName, "%s", name);
  std::snprintf(info.localizedActionName, sizeof info.localizedActionName, "%s", label);
  XrAction action = XR_NULL_HANDLE;
  check("xrCreateAction", xrCreateAction(set_.get(), &info, &action));
  return action;
}

void Controllers::suggest_bindings() {
  for (const Profile& profile : profiles) {
    std::vector<XrActionSuggestedBinding> bindings;
    for (const Side side : sides) {
      const std::string hand = hand_paths[side];
      bindings.push_back({grip_, path(hand + "/input/grip/pose")});
      bindings.push_back({squeeze_, path(hand + "/input/" + profile.squeeze)});
      bindings.push_back({trigger_, path(hand + "/input/" + profile.trigger)});
      bindings.push_back({vibration_, path(hand + "/output/haptic")});
      for (std::size_t i = 0; i < button_count; ++i) {
        const char* button = profile.buttons[side][i];
        if (button != nullptr)
          bindings.push_back({buttons_[i], path(hand + "/input/" + button + "/click")});
      }
    }
    const XrInteractionProfileSuggestedBinding suggestion{
        XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, nullptr,
        path(std::string("/interaction_profiles/") + profile.name),
        static_cast<std::uint32_t>(bindings.size()), bindings.data()};
    const XrResult result = xrSuggestInteractionProfileBindings(instance_, &suggestion);
    // A runtime need not know every maker's controllers.
    if (result != XR_ERROR_PATH_UNSUPPORTED) check("xrSuggestInteractionProfileBindings", result);
  }
}

float Controllers::value(XrAction action, Side side) const {
  const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action, hands_[side]};
  XrActionStateFloat state{XR_TYPE_ACTION_STATE_FLOAT};
  check("xrGetActionStateFloat", xrGetActionStateFloat(session_, &info, &state));
  return state.isActive == XR_TRUE ? state.currentState : 0;
}

}  // namespace umwelt::openxr
