#pragma once
#include <openxr/openxr.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "core/geometry.hpp"
#include "xr/passthrough.hpp"

// What all our calls of OpenXR share. Only sources under xr/ include this folder's headers.
namespace umwelt::openxr {

/// Owns a handle, and is given the function that destroys it.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, std::function<XrResult(Handle)>>;

enum class BodyTracking : std::uint8_t { none, upper, full };

struct System {
  Owned<XrInstance> instance;
  XrSystemId id = XR_NULL_SYSTEM_ID;
  std::string name;
  bool tracks_hands = false;
  bool tracks_eyes = false;
  bool tells_time = false;  ///< By the steady clock.
  BodyTracking body_tracking = BodyTracking::none;
  bool takes_vive_trackers = false;
  std::vector<XrEnvironmentBlendMode> blend_modes;  ///< As the runtime lists them.
  std::vector<Passthrough> passthroughs;            ///< The best first.
  bool detects_planes = false;
};

constexpr XrViewConfigurationType stereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;
constexpr XrPosef identity_pose{{0, 0, 0, 1}, {0, 0, 0}};

std::string name_of(XrResult result);
/// Throws RuntimeLost if the runtime has gone, and std::runtime_error for any other failure.
void check(const char* call, XrResult result);

/// Asks for the count and then for the items, as every list in OpenXR is fetched.
template <class Item, class Call>
std::vector<Item> enumerate(const char* name, const Item& blank, Call call) {
  std::uint32_t count = 0;
  check(name, call(0U, &count, static_cast<Item*>(nullptr)));
  std::vector<Item> items(count, blank);
  check(name, call(count, &count, items.data()));
  items.resize(count, blank);
  return items;
}

/// An extension's function.
template <class Function>
Function load(XrInstance instance, const char* name) {
  PFN_xrVoidFunction function = nullptr;
  check(name, xrGetInstanceProcAddr(instance, name, &function));
  return reinterpret_cast<Function>(function);
}

inline double seconds_of(XrTime time) { return static_cast<double>(time) * 1e-9; }
inline Vec3 vector_of(const XrVector3f& v) { return {v.x, v.y, v.z}; }
/// Nothing if its numbers are not a pose's, whatever the runtime's flags say of them.
std::optional<Transform> transform_of(const XrPosef& pose);

struct Location {
  std::optional<Transform> pose;  ///< Nothing unless both place and orientation are valid.
  bool is_tracked = false;        ///< If not, the place is a guess, or the last one known.
};
Location location_of(XrSpaceLocationFlags flags, const XrPosef& pose);
Location locate(XrSpace space, XrSpace base, XrTime time);

}  // namespace umwelt::openxr
