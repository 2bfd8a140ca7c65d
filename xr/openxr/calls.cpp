#include "xr/openxr/calls.hpp"

#include <fmt/format.h>
#include <openxr/openxr_reflection.h>

#include "xr/runtime.hpp"

namespace umwelt::openxr {

// Not by xrResultToString, which needs a runtime that answers.
std::string name_of(XrResult result) {
  switch (result) {
#define UMWELT_NAME_CASE(name, value) \
  case name:                          \
    return #name;
    XR_LIST_ENUM_XrResult(UMWELT_NAME_CASE)
#undef UMWELT_NAME_CASE
  }
  return fmt::format("XrResult {}", static_cast<int>(result));
}

void check(const char* call, XrResult result) {
  if (XR_SUCCEEDED(result)) return;
  const std::string failure = fmt::format("{} gave {}", call, name_of(result));
  if (result == XR_ERROR_INSTANCE_LOST || result == XR_ERROR_SESSION_LOST ||
      result == XR_ERROR_RUNTIME_FAILURE) {
    throw RuntimeLost(failure);
  }
  throw std::runtime_error("OpenXR: " + failure);
}

std::optional<Transform> transform_of(const XrPosef& pose) {
  const XrQuaternionf& q = pose.orientation;
  const Transform transform{vector_of(pose.position), {q.w, q.x, q.y, q.z}};
  const bool sound =
      transform.position.norm() < 1e4f && std::abs(transform.rotation.norm() - 1) < 0.01f;
  if (!sound) return std::nullopt;
  return Transform{transform.position, transform.rotation.normalized()};
}

Location location_of(XrSpaceLocationFlags flags, const XrPosef& pose) {
  constexpr XrSpaceLocationFlags valid =
      XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
  if ((flags & valid) != valid) return {};
  return {transform_of(pose), (flags & XR_SPACE_LOCATION_POSITION_TRACKED_BIT) != 0};
}

Location locate(XrSpace space, XrSpace base, XrTime time) {
  XrSpaceLocation location{XR_TYPE_SPACE_LOCATION};
  check("xrLocateSpace", xrLocateSpace(space, base, time, &location));
  return location_of(location.locationFlags, location.pose);
}

}  // namespace umwelt::openxr
