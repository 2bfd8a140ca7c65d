#pragma once
#include <algorithm>
#include <set>
#include <span>
#include <string_view>

#include "tests/layer/script.hpp"

// An API layer that adds what Monado lacks, as far as an application needs it: a tracked body,
// eyes, Vive trackers, passthrough, planes, a stage with bounds that can move, a head that can be
// lost, and records of haptics and pictures. It serves one instance with one session, from one
// thread.
namespace umwelt::layer {

struct Layer {
  XrInstance instance = XR_NULL_HANDLE;
  PFN_xrGetInstanceProcAddr find_below = nullptr;
  std::set<std::string> enabled;  ///< Of the extensions that it adds.
  XrSpace stage = XR_NULL_HANDLE;
  XrTime last_display_time = 0;
  Script script;  ///< As of the start of this frame.
};
Layer& layer();

/// The function of the next layer down, or the runtime's.
template <class Function>
Function below(const char* name) {
  PFN_xrVoidFunction function = nullptr;
  layer().find_below(layer().instance, name, &function);
  return reinterpret_cast<Function>(function);
}

using Hooks = std::map<std::string_view, PFN_xrVoidFunction>;
/// Naming the function's type has the compiler check the hook against it.
template <class Function>
PFN_xrVoidFunction hook(Function function) {
  return reinterpret_cast<PFN_xrVoidFunction>(function);
}
Hooks body_hooks();
Hooks tracker_hooks();
Hooks eye_hooks();  ///< Not together with the trackers', which take the same calls.
Hooks room_hooks();
Hooks system_hooks();
Hooks stage_hooks();
Hooks display_hooks();
Hooks camera_hooks();
Hooks plane_hooks();

/// The second half of the two calls by which OpenXR gives a list.
template <class Item>
XrResult hand_over(const std::vector<Item>& items, std::uint32_t capacity, std::uint32_t* count,
                   Item* into) {
  *count = static_cast<std::uint32_t>(items.size());
  if (capacity == 0) return XR_SUCCESS;
  if (capacity < *count) return XR_ERROR_SIZE_INSUFFICIENT;
  std::ranges::copy(items, into);
  return XR_SUCCESS;
}

/// The application's stage is `space`.
void adopt_stage(XrSpace space);
/// Puts it where the script says, and announces that.
void move_stage(XrSession session);
/// What stands for a space of the application's below this layer.
XrSpace actual(XrSpace space);

/// True if `space` is a tracker's, which it has then located.
bool locate_tracker(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation& location);
bool locate_gaze(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation& location);

constexpr XrSpaceLocationFlags valid_bits =
    XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
constexpr XrSpaceLocationFlags tracked_bits =
    XR_SPACE_LOCATION_POSITION_TRACKED_BIT | XR_SPACE_LOCATION_ORIENTATION_TRACKED_BIT;

/// A pose of the script's, as seen from `base`.
XrPosef seen_from(XrSpace base, XrTime time, const XrPosef& pose);
/// The inverse.
XrPosef in_stage(XrSpace base, XrTime time, const XrPosef& seen);
std::string text_of(XrPath path);

}  // namespace umwelt::layer
