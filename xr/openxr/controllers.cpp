#include "xr/openxr/controllers.hpp"

namespace umwelt::openxr {
namespace {

constexpr std::array<const char*, 2> hand_paths{"/user/hand/left", "/user/hand/right"};

struct Profile {
  const char* name;
  const char* squeeze;
  const char* trigger;
  const char* stick;                                             ///< Null for none.
  std::array<std::array<const char*, button_count>, 2> buttons;  ///< By side; null for none.
};

// The runtime turns a click into 0 or 1.
constexpr std::array profiles{
    Profile{"oculus/touch_controller",
            "squeeze/value",
            "trigger/value",
            "thumbstick",
            {{{"x", "y", "thumbstick", "menu"}, {"a", "b", "thumbstick"}}}},
    Profile{"valve/index_controller",
            "squeeze/value",
            "trigger/value",
            "thumbstick",
            {{{"a", "b", "thumbstick"}, {"a", "b", "thumbstick"}}}},
    Profile{"htc/vive_controller",
            "squeeze/click",
            "trigger/value",
            "trackpad",
            {{{"menu", nullptr, "trackpad"}, {nullptr, "menu", "trackpad"}}}},
    Profile{"khr/simple_controller",
            "select/click",
            "select/click",
            nullptr,
            {{{"menu"}, {nullptr, "menu"}}}}};

}  // namespace

Controllers::Controllers(Actions& actions)
    : actions_(&actions),
      session_(actions.session()),
      hands_{actions.path(hand_paths[left]), actions.path(hand_paths[right])},
      grip_(actions.create(XR_ACTION_TYPE_POSE_INPUT, "grip", "Hand pose", hands_)),
      aim_(actions.create(XR_ACTION_TYPE_POSE_INPUT, "aim", "Touch the room", hands_)),
      squeeze_(actions.create(XR_ACTION_TYPE_FLOAT_INPUT, "squeeze", "Close the hand", hands_)),
      trigger_(actions.create(XR_ACTION_TYPE_FLOAT_INPUT, "trigger", "Close the hand (trigger)",
                              hands_)),
      stick_(actions.create(XR_ACTION_TYPE_VECTOR2F_INPUT, "stick", "Teleport and turn", hands_)),
      vibration_(actions.create(XR_ACTION_TYPE_VIBRATION_OUTPUT, "touch", "Touch", hands_)),
      buttons_{
          actions.create(XR_ACTION_TYPE_BOOLEAN_INPUT, "mind", "Mind's eye", hands_),
          actions.create(XR_ACTION_TYPE_BOOLEAN_INPUT, "inside", "Step inside", hands_),
          actions.create(XR_ACTION_TYPE_BOOLEAN_INPUT, "next", "Speak, next actor or menu", hands_),
          actions.create(XR_ACTION_TYPE_BOOLEAN_INPUT, "menu", "Menu", hands_)} {
  suggest_bindings();
  for (const Side side : sides) {
    grip_spaces_[side] = actions.create_space(grip_, hands_[side]);
    aim_spaces_[side] = actions.create_space(aim_, hands_[side]);
  }
}

std::optional<ControllerReading> Controllers::read(Side side, XrSpace base, XrTime time) const {
  if (!actions_->is_active(grip_, hands_[side])) return std::nullopt;
  const std::optional<Transform> grip = locate(grip_spaces_[side].get(), base, time).pose;
  if (!grip) return std::nullopt;
  return ControllerReading{*grip, value(squeeze_, side), value(trigger_, side),
                           locate(aim_spaces_[side].get(), base, time).pose, stick(side)};
}

std::vector<ButtonPress> Controllers::pressed() const {
  std::vector<ButtonPress> presses;
  for (std::size_t i = 0; i < button_count; ++i) {
    for (const Side side : sides) {
      const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, buttons_[i],
                                      hands_[side]};
      XrActionStateBoolean state{XR_TYPE_ACTION_STATE_BOOLEAN};
      check("xrGetActionStateBoolean", xrGetActionStateBoolean(session_, &info, &state));
      if (state.changedSinceLastSync == XR_TRUE && state.currentState == XR_TRUE)
        presses.push_back({static_cast<Button>(i), side});
    }
  }
  return presses;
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

void Controllers::suggest_bindings() {
  for (const Profile& profile : profiles) {
    std::vector<XrActionSuggestedBinding> bindings;
    for (const Side side : sides) {
      const std::string hand = hand_paths[side];
      bindings.push_back({grip_, actions_->path(hand + "/input/grip/pose")});
      bindings.push_back({aim_, actions_->path(hand + "/input/aim/pose")});
      bindings.push_back({squeeze_, actions_->path(hand + "/input/" + profile.squeeze)});
      bindings.push_back({trigger_, actions_->path(hand + "/input/" + profile.trigger)});
      if (profile.stick != nullptr)
        bindings.push_back({stick_, actions_->path(hand + "/input/" + profile.stick)});
      bindings.push_back({vibration_, actions_->path(hand + "/output/haptic")});
      for (std::size_t i = 0; i < button_count; ++i) {
        const char* button = profile.buttons[side][i];
        if (button != nullptr)
          bindings.push_back({buttons_[i], actions_->path(hand + "/input/" + button + "/click")});
      }
    }
    actions_->suggest(profile.name, bindings);
  }
}

float Controllers::value(XrAction action, Side side) const {
  const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, action, hands_[side]};
  XrActionStateFloat state{XR_TYPE_ACTION_STATE_FLOAT};
  check("xrGetActionStateFloat", xrGetActionStateFloat(session_, &info, &state));
  return state.isActive == XR_TRUE ? state.currentState : 0;
}

Vec2 Controllers::stick(Side side) const {
  const XrActionStateGetInfo info{XR_TYPE_ACTION_STATE_GET_INFO, nullptr, stick_, hands_[side]};
  XrActionStateVector2f state{XR_TYPE_ACTION_STATE_VECTOR2F};
  check("xrGetActionStateVector2f", xrGetActionStateVector2f(session_, &info, &state));
  const Vec2 push(state.currentState.x, state.currentState.y);
  return state.isActive == XR_TRUE && push.allFinite() ? push : Vec2(Vec2::Zero());
}

}  // namespace umwelt::openxr
