#include "xr/runtime.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "xr/openxr/calls.hpp"

namespace umwelt {
namespace {

using namespace openxr;

constexpr const char* opengl_extension = "XR_KHR_opengl_enable";
constexpr const char* hands_extension = XR_EXT_HAND_TRACKING_EXTENSION_NAME;
// By name, since older headers lack these.
constexpr const char* trackers_extension = "XR_HTCX_vive_tracker_interaction";
constexpr const char* body_extension = "XR_FB_body_tracking";
constexpr const char* legs_extension = "XR_META_body_tracking_full_body";
constexpr const char* planes_extension = "XR_EXT_plane_detection";

#if defined(XR_META_body_tracking_full_body)
constexpr BodyTracking built_with = BodyTracking::full;
#elif defined(XR_FB_body_tracking)
constexpr BodyTracking built_with = BodyTracking::upper;
#else
constexpr BodyTracking built_with = BodyTracking::none;
#endif

#ifdef XR_EXT_plane_detection
constexpr bool built_with_planes = true;
#else
constexpr bool built_with_planes = false;
#endif

/// Has the runtime fill in an extension's structure, and any that is chained to it.
void ask_properties(const System& system, void* structure) {
  XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES, structure};
  check("xrGetSystemProperties",
        xrGetSystemProperties(system.instance.get(), system.id, &properties));
}

std::vector<XrExtensionProperties> offered_extensions() {
  // Without a runtime the loader prints a dozen errors; we say it in one line, with the remedy.
  setenv("XR_LOADER_DEBUG", "none", 0);
  std::uint32_t count = 0;
  if (XR_FAILED(xrEnumerateInstanceExtensionProperties(nullptr, 0, &count, nullptr))) {
    throw NoHeadset("no OpenXR runtime is active",
                    "Install one (Monado, WiVRn or SteamVR) and make it the active runtime, or set "
                    "XR_RUNTIME_JSON to its manifest. XR_LOADER_DEBUG=all shows the search.");
  }
  return enumerate("xrEnumerateInstanceExtensionProperties",
                   XrExtensionProperties{XR_TYPE_EXTENSION_PROPERTIES}, [](auto... two_call) {
                     return xrEnumerateInstanceExtensionProperties(nullptr, two_call...);
                   });
}

void create_instance(System& system, const std::vector<const char*>& extensions) {
  XrInstanceCreateInfo info{XR_TYPE_INSTANCE_CREATE_INFO};
  // 1.0 whatever the headers' version, because some runtimes refuse 1.1.
  info.applicationInfo = {"Umwelt", 1, "Umwelt", 1, XR_MAKE_VERSION(1, 0, 0)};
  info.enabledExtensionCount = static_cast<std::uint32_t>(extensions.size());
  info.enabledExtensionNames = extensions.data();
  XrInstance instance = XR_NULL_HANDLE;
  if (const XrResult result = xrCreateInstance(&info, &instance); XR_FAILED(result)) {
    throw NoHeadset(fmt::format("the OpenXR runtime does not answer ({})", name_of(result)),
                    "Start it (monado-service, wivrn-server or SteamVR) and connect the headset.");
  }
  system.instance = {instance, xrDestroyInstance};
}

void find_headset(System& system, bool offers_hands) {
  const XrSystemGetInfo info{XR_TYPE_SYSTEM_GET_INFO, nullptr, XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  if (const XrResult result = xrGetSystem(system.instance.get(), &info, &system.id);
      XR_FAILED(result)) {
    throw NoHeadset(fmt::format("the OpenXR runtime has no headset ({})", name_of(result)),
                    "Connect the headset and wake it.");
  }
  XrSystemHandTrackingPropertiesEXT hands{XR_TYPE_SYSTEM_HAND_TRACKING_PROPERTIES_EXT};
  XrSystemProperties properties{XR_TYPE_SYSTEM_PROPERTIES, offers_hands ? &hands : nullptr};
  check("xrGetSystemProperties",
        xrGetSystemProperties(system.instance.get(), system.id, &properties));
  system.name = properties.systemName;
  system.tracks_hands = hands.supportsHandTracking == XR_TRUE;
}

/// How much of what the enabled extensions offer this headset really tracks.
BodyTracking find_body_tracking([[maybe_unused]] const System& system, BodyTracking offered) {
  if (offered == BodyTracking::none) return offered;
#ifdef XR_FB_body_tracking
  XrSystemBodyTrackingPropertiesFB body{XR_TYPE_SYSTEM_BODY_TRACKING_PROPERTIES_FB};
#ifdef XR_META_body_tracking_full_body
  XrSystemPropertiesBodyTrackingFullBodyMETA legs{
      XR_TYPE_SYSTEM_PROPERTIES_BODY_TRACKING_FULL_BODY_META};
  if (offered == BodyTracking::full) body.next = &legs;
#endif
  ask_properties(system, &body);
#ifdef XR_META_body_tracking_full_body
  if (legs.supportsFullBodyTracking == XR_TRUE) return BodyTracking::full;
#endif
  if (body.supportsBodyTracking == XR_TRUE) return BodyTracking::upper;
#endif
  return BodyTracking::none;
}

void find_passthroughs(System& system, bool offers_cameras) {
  system.blend_modes = enumerate("xrEnumerateEnvironmentBlendModes",
                                 XR_ENVIRONMENT_BLEND_MODE_OPAQUE, [&](auto... two_call) {
                                   return xrEnumerateEnvironmentBlendModes(
                                       system.instance.get(), system.id, stereo, two_call...);
                                 });
  const auto blends = [&](auto mode) { return std::ranges::count(system.blend_modes, mode) > 0; };
  XrSystemPassthroughPropertiesFB cameras{XR_TYPE_SYSTEM_PASSTHROUGH_PROPERTIES_FB};
  if (offers_cameras) ask_properties(system, &cameras);
  std::vector<Passthrough>& ways = system.passthroughs;
  if (blends(XR_ENVIRONMENT_BLEND_MODE_ALPHA_BLEND)) ways.push_back(Passthrough::alpha_blend);
  if (blends(XR_ENVIRONMENT_BLEND_MODE_ADDITIVE)) ways.push_back(Passthrough::additive);
  if (cameras.supportsPassthrough == XR_TRUE) ways.push_back(Passthrough::camera_layer);
}

bool finds_planes([[maybe_unused]] const System& system) {
#ifdef XR_EXT_plane_detection
  XrSystemPlaneDetectionPropertiesEXT planes{XR_TYPE_SYSTEM_PLANE_DETECTION_PROPERTIES_EXT};
  // The validation layer refuses 0 here, although the runtime overwrites it.
  planes.supportedFeatures = XR_PLANE_DETECTION_CAPABILITY_PLANE_HOLES_BIT_EXT;
  ask_properties(system, &planes);
  return (planes.supportedFeatures & XR_PLANE_DETECTION_CAPABILITY_PLANE_DETECTION_BIT_EXT) != 0;
#else
  return false;
#endif
}

bool follows_gaze(const System& system) {
  XrSystemEyeGazeInteractionPropertiesEXT eyes{XR_TYPE_SYSTEM_EYE_GAZE_INTERACTION_PROPERTIES_EXT};
  ask_properties(system, &eyes);
  return eyes.supportsEyeGazeInteraction == XR_TRUE;
}

std::string_view word_for(XrEnvironmentBlendMode mode) {
  if (mode == XR_ENVIRONMENT_BLEND_MODE_OPAQUE) return "opaque";
  return mode == XR_ENVIRONMENT_BLEND_MODE_ADDITIVE ? "additive" : "alpha";
}

std::string_view describe_body(const System& system) {
  if (system.body_tracking == BodyTracking::none) {
    return system.takes_vive_trackers ? "the body is tracked by any Vive trackers"
                                      : "the body is estimated from head and hands";
  }
  if (system.body_tracking == BodyTracking::full) return "the whole body is tracked";
  return system.takes_vive_trackers ? "the upper body is tracked, and the legs by any Vive trackers"
                                    : "the upper body is tracked";
}

}  // namespace

std::string unbuilt_extensions() {
  std::vector<const char*> unbuilt;
  if (built_with == BodyTracking::none) unbuilt.push_back(body_extension);
  if (built_with != BodyTracking::full) unbuilt.push_back(legs_extension);
  if (!built_with_planes) unbuilt.push_back(planes_extension);
  return fmt::format("{}", fmt::join(unbuilt, ", "));
}

Runtime::Runtime() : system_(std::make_unique<System>()) {
  const std::vector<XrExtensionProperties> offered = offered_extensions();
  const auto offers = [&](std::string_view name) {
    return std::ranges::any_of(offered, [&](const auto& one) { return one.extensionName == name; });
  };
  if (!offers(opengl_extension)) {
    throw NoHeadset("the OpenXR runtime does not take OpenGL",
                    "Make one that does the active runtime: Monado, WiVRn or SteamVR.");
  }
  std::vector<const char*> extensions{opengl_extension};
  const auto enable = [&](const char* name) {
    if (offers(name)) extensions.push_back(name);
    return offers(name);
  };
  const bool offers_hands = enable(hands_extension);
  system_->takes_vive_trackers = enable(trackers_extension);
  BodyTracking body = BodyTracking::none;
  if (built_with != BodyTracking::none && enable(body_extension)) {
    const bool has_legs = built_with == BodyTracking::full && enable(legs_extension);
    body = has_legs ? BodyTracking::full : BodyTracking::upper;
  }
  const bool offers_cameras = enable(XR_FB_PASSTHROUGH_EXTENSION_NAME);
  const bool offers_planes = built_with_planes && enable(planes_extension);
  const bool offers_eyes = enable(XR_EXT_EYE_GAZE_INTERACTION_EXTENSION_NAME);
  system_->tells_time = enable("XR_KHR_convert_timespec_time");
  create_instance(*system_, extensions);
  find_headset(*system_, offers_hands);
  system_->body_tracking = find_body_tracking(*system_, body);
  find_passthroughs(*system_, offers_cameras);
  system_->tracks_eyes = offers_eyes && follows_gaze(*system_);
  system_->detects_planes = offers_planes && finds_planes(*system_);
}

Runtime::Runtime(Runtime&&) noexcept = default;
Runtime& Runtime::operator=(Runtime&&) noexcept = default;
Runtime::~Runtime() = default;

std::string Runtime::description() const {
  XrInstanceProperties properties{XR_TYPE_INSTANCE_PROPERTIES};
  check("xrGetInstanceProperties", xrGetInstanceProperties(system_->instance.get(), &properties));
  const std::string unbuilt = unbuilt_extensions();
  return fmt::format("{} through {}, {} hand tracking; {}{}", system_->name, properties.runtimeName,
                     system_->tracks_hands ? "with" : "without", describe_body(*system_),
                     unbuilt.empty() ? "" : fmt::format(" (this build lacks {})", unbuilt));
}

std::string Runtime::describe_display() const {
  std::vector<std::string_view> modes(system_->blend_modes.size());
  std::ranges::transform(system_->blend_modes, modes.begin(), word_for);
  const bool has_cameras = std::ranges::count(system_->passthroughs, Passthrough::camera_layer) > 0;
  return fmt::format("blend modes: {}; {} XR_FB_passthrough", fmt::join(modes, ", "),
                     has_cameras ? "with" : "without");
}

bool Runtime::has_passthrough() const { return !system_->passthroughs.empty(); }
bool Runtime::detects_planes() const { return system_->detects_planes; }

}  // namespace umwelt
