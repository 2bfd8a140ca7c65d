#include "xr/openxr/body_tracker.hpp"

#include "xr/tracking/t_pose.hpp"

namespace umwelt::openxr {

#ifdef XR_FB_body_tracking
namespace {

struct JointSet {
  XrBodyJointSetFB name = XR_BODY_JOINT_SET_DEFAULT_FB;
  std::uint32_t count = XR_BODY_JOINT_COUNT_FB;
  /// For as many of the first spots as it has.
  std::vector<int> spots{XR_BODY_JOINT_HIPS_FB, XR_BODY_JOINT_CHEST_FB,
                         XR_BODY_JOINT_LEFT_ARM_LOWER_FB, XR_BODY_JOINT_RIGHT_ARM_LOWER_FB};
  std::optional<std::array<int, 2>> thighs;
};

JointSet joint_set([[maybe_unused]] BodyTracking tracking) {
  JointSet set;
#ifdef XR_META_body_tracking_full_body
  if (tracking != BodyTracking::full) return set;
  set.name = XR_BODY_JOINT_SET_FULL_BODY_META;
  set.count = XR_FULL_BODY_JOINT_COUNT_META;
  set.spots.insert(
      set.spots.end(),
      {XR_FULL_BODY_JOINT_LEFT_LOWER_LEG_META, XR_FULL_BODY_JOINT_RIGHT_LOWER_LEG_META,
       XR_FULL_BODY_JOINT_LEFT_FOOT_ANKLE_META, XR_FULL_BODY_JOINT_RIGHT_FOOT_ANKLE_META});
  set.thighs = {XR_FULL_BODY_JOINT_LEFT_UPPER_LEG_META, XR_FULL_BODY_JOINT_RIGHT_UPPER_LEG_META};
#endif
  return set;
}

}  // namespace

struct BodyTracker::State {
  /// Nothing if the runtime has no skeleton to give yet.
  [[nodiscard]] std::optional<SpotMounts> read_mounts() const {
    std::vector<XrBodySkeletonJointFB> joints(set.count);
    XrBodySkeletonFB skeleton{XR_TYPE_BODY_SKELETON_FB, nullptr, set.count, joints.data()};
    if (XR_FAILED(get_skeleton(tracker.get(), &skeleton))) return std::nullopt;
    const auto place = [&](int index) { return vector_of(joints[index].pose.position); };
    TPose pose{place(XR_BODY_JOINT_HEAD_FB),
               {place(XR_BODY_JOINT_LEFT_ARM_UPPER_FB), place(XR_BODY_JOINT_RIGHT_ARM_UPPER_FB)}};
    if (set.thighs)
      pose.between_thighs = mix(place((*set.thighs)[left]), place((*set.thighs)[right]), 0.5f);
    for (std::size_t spot = 0; spot < set.spots.size(); ++spot)
      pose.joints[spot] = transform_of(joints[set.spots[spot]].pose);
    return mounts_in(pose);
  }

  JointSet set;
  PFN_xrLocateBodyJointsFB locate_joints;
  PFN_xrGetBodySkeletonFB get_skeleton;
  Owned<XrBodyTrackerFB> tracker;
  std::optional<SpotMounts> mounts;
  std::uint32_t skeleton_changes = 0;
};

BodyTracker::BodyTracker(const System& system, XrSession session) {
  if (system.body_tracking == BodyTracking::none) return;
  XrInstance instance = system.instance.get();
  const auto create = load<PFN_xrCreateBodyTrackerFB>(instance, "xrCreateBodyTrackerFB");
  const auto destroy = load<PFN_xrDestroyBodyTrackerFB>(instance, "xrDestroyBodyTrackerFB");
  State state{joint_set(system.body_tracking),
              load<PFN_xrLocateBodyJointsFB>(instance, "xrLocateBodyJointsFB"),
              load<PFN_xrGetBodySkeletonFB>(instance, "xrGetBodySkeletonFB")};
  const XrBodyTrackerCreateInfoFB info{XR_TYPE_BODY_TRACKER_CREATE_INFO_FB, nullptr,
                                       state.set.name};
  XrBodyTrackerFB tracker = XR_NULL_HANDLE;
  // If it is refused, the body is estimated.
  if (XR_FAILED(create(session, &info, &tracker))) return;
  state.tracker = {tracker, destroy};
  state_ = std::make_unique<State>(std::move(state));
}

BodySpots BodyTracker::read(XrSpace base, XrTime time) {
  if (!state_) return {};
  State& state = *state_;
  std::vector<XrBodyJointLocationFB> joints(state.set.count);
  XrBodyJointLocationsFB body{XR_TYPE_BODY_JOINT_LOCATIONS_FB};
  body.jointCount = state.set.count;
  body.jointLocations = joints.data();
  const XrBodyJointsLocateInfoFB info{XR_TYPE_BODY_JOINTS_LOCATE_INFO_FB, nullptr, base, time};
  check("xrLocateBodyJointsFB", state.locate_joints(state.tracker.get(), &info, &body));
  if (body.isActive == XR_FALSE) return {};
  if (!state.mounts || body.skeletonChangedCount != state.skeleton_changes) {
    state.mounts = state.read_mounts();
    state.skeleton_changes = body.skeletonChangedCount;
  }
  if (!state.mounts) return {};

  BodySpots spots;
  for (std::size_t spot = 0; spot < state.set.spots.size(); ++spot) {
    const XrBodyJointLocationFB& found = joints[state.set.spots[spot]];
    if (const auto pose = location_of(found.locationFlags, found.pose).pose)
      spots[spot] = *pose * (*state.mounts)[spot];
  }
  return spots;
}
#else
struct BodyTracker::State {};
BodyTracker::BodyTracker(const System& /*system*/, XrSession /*session*/) {}
BodySpots BodyTracker::read(XrSpace /*base*/, XrTime /*time*/) { return {}; }
#endif

BodyTracker::~BodyTracker() = default;

}  // namespace umwelt::openxr
