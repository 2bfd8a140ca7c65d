#include "xr/openxr/hand_trackers.hpp"

namespace umwelt::openxr {

HandTrackers::HandTrackers(const System& system, XrSession session) {
  if (!system.tracks_hands) return;
  XrInstance instance = system.instance.get();
  const auto create = load<PFN_xrCreateHandTrackerEXT>(instance, "xrCreateHandTrackerEXT");
  const auto destroy = load<PFN_xrDestroyHandTrackerEXT>(instance, "xrDestroyHandTrackerEXT");
  locate_ = load<PFN_xrLocateHandJointsEXT>(instance, "xrLocateHandJointsEXT");
  for (const Side side : sides) {
    const XrHandTrackerCreateInfoEXT info{XR_TYPE_HAND_TRACKER_CREATE_INFO_EXT, nullptr,
                                          side == left ? XR_HAND_LEFT_EXT : XR_HAND_RIGHT_EXT,
                                          XR_HAND_JOINT_SET_DEFAULT_EXT};
    XrHandTrackerEXT tracker = XR_NULL_HANDLE;
    // If it is refused, the controllers still work.
    if (XR_SUCCEEDED(create(session, &info, &tracker))) trackers_[side] = {tracker, destroy};
  }
}

std::optional<HandJoints> HandTrackers::read(Side side, XrSpace base, XrTime time) const {
  if (!trackers_[side]) return std::nullopt;
  std::array<XrHandJointLocationEXT, XR_HAND_JOINT_COUNT_EXT> located{};
  XrHandJointLocationsEXT hand{XR_TYPE_HAND_JOINT_LOCATIONS_EXT, nullptr, XR_FALSE,
                               XR_HAND_JOINT_COUNT_EXT, located.data()};
  const XrHandJointsLocateInfoEXT info{XR_TYPE_HAND_JOINTS_LOCATE_INFO_EXT, nullptr, base, time};
  check("xrLocateHandJointsEXT", locate_(trackers_[side].get(), &info, &hand));
  if (hand.isActive == XR_FALSE) return std::nullopt;

  HandJoints joints;
  for (std::size_t i = 0; i < joints.size(); ++i) {
    if ((located[i].locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT) == 0) return std::nullopt;
    joints[i] = vector_of(located[i].pose.position);
  }
  return joints;
}

}  // namespace umwelt::openxr
