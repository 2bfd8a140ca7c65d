#include "xr/runtime.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "xr/openxr/calls.hpp"

namespace umwelt {
namespace {

using namespace openxr;

constexpr const char* opengl_extension = "XR_KHR_opengl_enable";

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

}  // namespace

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
  const bool offers_hands = offers(XR_EXT_HAND_TRACKING_EXTENSION_NAME);
  if (offers_hands) extensions.push_back(XR_EXT_HAND_TRACKING_EXTENSION_NAME);
  create_instance(*system_, extensions);
  find_headset(*system_, offers_hands);
}

Runtime::Runtime(Runtime&&) noexcept = default;
Runtime& Runtime::operator=(Runtime&&) noexcept = default;
Runtime::~Runtime() = default;

std::string Runtime::description() const {
  XrInstanceProperties properties{XR_TYPE_INSTANCE_PROPERTIES};
  check("xrGetInstanceProperties", xrGetInstanceProperties(system_->instance.get(), &properties));
  return fmt::format("{} through {}, {} hand tracking", system_->name, properties.runtimeName,
                     system_->tracks_hands ? "with" : "without");
}

}  // namespace umwelt
