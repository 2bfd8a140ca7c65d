#include "xr/headset.hpp"

#include <chrono>
#include <thread>

#include "xr/openxr/body_tracker.hpp"
#include "xr/openxr/controllers.hpp"
#include "xr/openxr/display.hpp"
#include "xr/openxr/eye_tracker.hpp"
#include "xr/openxr/graphics.hpp"
#include "xr/openxr/hand_trackers.hpp"
#include "xr/openxr/plane_detector.hpp"
#include "xr/openxr/vive_trackers.hpp"
#include "xr/tracking/tracker.hpp"

namespace umwelt {
namespace {

using namespace openxr;

XrReferenceSpaceType choose_space(XrSession session) {
  constexpr XrReferenceSpaceType stage = XR_REFERENCE_SPACE_TYPE_STAGE;
  const auto types = enumerate("xrEnumerateReferenceSpaces", stage, [&](auto... two_call) {
    return xrEnumerateReferenceSpaces(session, two_call...);
  });
  return std::ranges::count(types, stage) > 0 ? stage : XR_REFERENCE_SPACE_TYPE_LOCAL;
}

Owned<XrSpace> create_space(XrSession session, XrReferenceSpaceType type) {
  const XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr, type,
                                        identity_pose};
  XrSpace space = XR_NULL_HANDLE;
  check("xrCreateReferenceSpace", xrCreateReferenceSpace(session, &info, &space));
  return {space, xrDestroySpace};
}

/// STAGE begins on the floor, but LOCAL at the eyes.
float origin_height_m(XrReferenceSpaceType type, const Skeleton& user) {
  return type == XR_REFERENCE_SPACE_TYPE_STAGE ? 0 : between_eyes(user.rest).position.y();
}

std::optional<Vec2> bounds_of(XrSession session, XrReferenceSpaceType type) {
  XrExtent2Df bounds{};
  const XrResult result = xrGetReferenceSpaceBoundsRect(session, type, &bounds);
  Vec2 size_m(bounds.width, bounds.height);
  if (result != XR_SUCCESS || !size_m.allFinite() || size_m.minCoeff() <= 0) return std::nullopt;
  return size_m;
}

}  // namespace

struct Headset::State {
  State(Runtime found, const Skeleton& user, const Vec3& origin, bool see_through)
      : runtime(std::move(found)),
        session(create_session(runtime.system())),
        space_type(choose_space(session.get())),
        space(create_space(session.get(), space_type)),
        head(create_space(session.get(), XR_REFERENCE_SPACE_TYPE_VIEW)),
        actions(runtime.system().instance.get(), session.get()),
        controllers(actions),
        vive_trackers(runtime.system(), actions),
        eyes(runtime.system(), actions),
        body(runtime.system(), session.get()),
        hands(runtime.system(), session.get()),
        display(runtime.system(), session.get(), see_through),
        tracker(user, origin, origin_height_m(space_type, user)) {
    actions.attach();
  }

  void poll_events() {
    while (true) {
      XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
      const XrResult result = xrPollEvent(runtime.system().instance.get(), &event);
      check("xrPollEvent", result);
      if (result == XR_EVENT_UNAVAILABLE) return;
      if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
        phase = reinterpret_cast<const XrEventDataSessionStateChanged*>(&event)->state;
      } else if (event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) {
        expect(*reinterpret_cast<const XrEventDataReferenceSpaceChangePending*>(&event));
      } else if (event.type == XR_TYPE_EVENT_DATA_PASSTHROUGH_STATE_CHANGED_FB) {
        display.heed(*reinterpret_cast<const XrEventDataPassthroughStateChangedFB*>(&event));
      } else if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
        throw RuntimeLost("it is shutting down");
      }
    }
  }

  void expect(const XrEventDataReferenceSpaceChangePending& event) {
    const bool measured = event.poseValid == XR_TRUE;
    bounds_due_s = std::min(bounds_due_s, seconds_of(event.changeTime));
    tracker.expect({seconds_of(event.changeTime),
                    measured ? transform_of(event.poseInPreviousSpace) : std::nullopt,
                    event.referenceSpaceType == space_type});
  }

  /// Only between frames. STOPPING is no reason to quit: the headset may be put on again.
  void follow_phase() {
    if (phase == XR_SESSION_STATE_LOSS_PENDING) throw RuntimeLost("it has lost the headset");
    if (phase == XR_SESSION_STATE_READY && !running) {
      const XrSessionBeginInfo info{XR_TYPE_SESSION_BEGIN_INFO, nullptr, stereo};
      check("xrBeginSession", xrBeginSession(session.get(), &info));
      running = true;
    } else if (phase == XR_SESSION_STATE_STOPPING && running) {
      running = false;
      check("xrEndSession", xrEndSession(session.get()));
    }
  }

  Readings read(XrTime time) {
    Readings readings{seconds_of(time), locate_head(time)};
    actions.sync();
    for (const Side side : sides) {
      readings.hands[side] = {hands.read(side, space.get(), time),
                              controllers.read(side, space.get(), time)};
    }
    readings.joints = body.read(space.get(), time);
    readings.trackers = vive_trackers.read(space.get(), time);
    // Not every runtime announces new bounds, and one that has none may complain when asked.
    if (readings.time_s >= bounds_due_s) {
      bounds_m = bounds_of(session.get(), space_type);
      bounds_due_s = readings.time_s + (bounds_m ? 1 : 30);
    }
    readings.bounds_m = bounds_m;
    return readings;
  }

  /// A headset that has lost its bearings goes on giving a valid place, but one that only ever
  /// knows how it is turned is not lost.
  std::optional<Transform> locate_head(XrTime time) {
    const Location location = locate(head.get(), space.get(), time);
    tracks_place = tracks_place || location.is_tracked;
    return location.is_tracked == tracks_place ? location.pose : std::nullopt;
  }

  Runtime runtime;
  Owned<XrSession> session;
  XrReferenceSpaceType space_type;
  Owned<XrSpace> space;
  Owned<XrSpace> head;
  Actions actions;
  Controllers controllers;
  ViveTrackers vive_trackers;
  EyeTracker eyes;
  BodyTracker body;
  HandTrackers hands;
  Display display;
  Tracker tracker;
  std::optional<PlaneDetector> planes;
  XrSessionState phase = XR_SESSION_STATE_UNKNOWN;
  bool running = false;
  bool tracks_place = false;
  std::optional<Vec2> bounds_m;
  double bounds_due_s = 0;
  XrFrameState frame{XR_TYPE_FRAME_STATE};
};

Headset::Headset(Runtime runtime, const Skeleton& user, const Vec3& origin, bool see_through)
    : state_(std::make_unique<State>(std::move(runtime), user, origin, see_through)) {}

Headset::~Headset() = default;

std::optional<HeadsetFrame> Headset::begin_frame() {
  State& state = *state_;
  state.poll_events();
  state.follow_phase();
  if (!state.running) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return std::nullopt;
  }
  const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO};
  check("xrWaitFrame", xrWaitFrame(state.session.get(), &wait, &state.frame));
  const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO};
  check("xrBeginFrame", xrBeginFrame(state.session.get(), &begin));

  const Readings readings = state.read(state.frame.predictedDisplayTime);
  // Again: some runtimes move the space, or take the focus, first and tell afterwards.
  state.poll_events();
  const Input input = state.tracker.track(readings);
  return HeadsetFrame{readings.time_s, state.phase == XR_SESSION_STATE_FOCUSED, input,
                      state.controllers.pressed(), state.tracker.pointers()};
}

void Headset::end_frame(const DrawEyes& draw) {
  State& state = *state_;
  const XrTime time = state.frame.predictedDisplayTime;
  if (state.frame.shouldRender == XR_TRUE) {
    state.display.show(time, state.space.get(), state.tracker.scene_from_space(), draw);
  } else {
    state.display.show_nothing(time);
  }
}

void Headset::vibrate(Side side, const Pulse& pulse) { state_->controllers.vibrate(side, pulse); }

std::optional<std::vector<Plane>> Headset::detect_planes() {
  State& state = *state_;
  if (!state.planes) state.planes.emplace(state.runtime.system(), state.session.get());
  return state.planes->poll(state.space.get(), state.frame.predictedDisplayTime,
                            scene_from_space());
}

std::optional<Transform> Headset::gaze() const {
  const auto gaze = state_->eyes.read(state_->space.get(), state_->frame.predictedDisplayTime);
  return gaze ? std::optional(scene_from_space() * *gaze) : std::nullopt;
}

std::optional<double> Headset::seen_at_s() const {
  const System& system = state_->runtime.system();
  if (!system.tells_time) return std::nullopt;
  constexpr const char* name = "xrConvertTimeToTimespecTimeKHR";
  const auto convert =
      load<XrResult (*)(XrInstance, XrTime, timespec*)>(system.instance.get(), name);
  timespec time{};
  check(name, convert(system.instance.get(), state_->frame.predictedDisplayTime, &time));
  return static_cast<double>(time.tv_sec) + seconds_of(time.tv_nsec);
}

double Headset::period_s() const { return seconds_of(state_->frame.predictedDisplayPeriod); }

Passthrough Headset::passthrough() const { return state_->display.passthrough(); }

bool Headset::has_stage() const { return state_->space_type == XR_REFERENCE_SPACE_TYPE_STAGE; }

const Transform& Headset::scene_from_space() const { return state_->tracker.scene_from_space(); }

void Headset::fit(const Skeleton& user, const Vec3& floor) { state_->tracker.fit(user, floor); }

void Headset::place(const Transform& scene_from_space) { state_->tracker.place(scene_from_space); }

bool Headset::has_lost_room() const { return state_->tracker.has_lost_room(); }

bool Headset::awaits_calibration() const { return state_->tracker.awaits_calibration(); }

bool Headset::wants_exit() const { return state_->phase == XR_SESSION_STATE_EXITING; }

}  // namespace umwelt
