// XR_FB_body_tracking and XR_META_body_tracking_full_body.
#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

/// What a handle points to.
struct BodyTracker {
  std::uint32_t joint_count;
};

std::uint32_t joint_count_of(XrBodyTrackerFB handle) {
  return reinterpret_cast<const BodyTracker*>(handle)->joint_count;
}

/// Joints that the script leaves out lie at the hips.
XrPosef pose_in(const std::map<int, XrPosef>& joints, std::uint32_t index) {
  const auto found = joints.find(static_cast<int>(index));
  return found != joints.end() ? found->second : joints.at(XR_BODY_JOINT_HIPS_FB);
}

bool has_legs() { return layer().enabled.contains(XR_META_BODY_TRACKING_FULL_BODY_EXTENSION_NAME); }

XrResult create_body_tracker(XrSession /*session*/, const XrBodyTrackerCreateInfoFB* info,
                             XrBodyTrackerFB* handle) {
  const bool is_full = info->bodyJointSet == XR_BODY_JOINT_SET_FULL_BODY_META && has_legs();
  if (info->type != XR_TYPE_BODY_TRACKER_CREATE_INFO_FB ||
      (!is_full && info->bodyJointSet != XR_BODY_JOINT_SET_DEFAULT_FB)) {
    return XR_ERROR_VALIDATION_FAILURE;
  }
  auto* tracker = new BodyTracker{XR_BODY_JOINT_COUNT_FB};
  if (is_full) tracker->joint_count = XR_FULL_BODY_JOINT_COUNT_META;
  *handle = reinterpret_cast<XrBodyTrackerFB>(tracker);
  return XR_SUCCESS;
}

XrResult destroy_body_tracker(XrBodyTrackerFB handle) {
  delete reinterpret_cast<BodyTracker*>(handle);
  return XR_SUCCESS;
}

XrResult locate_body_joints(XrBodyTrackerFB handle, const XrBodyJointsLocateInfoFB* info,
                            XrBodyJointLocationsFB* body) {
  if (info->type != XR_TYPE_BODY_JOINTS_LOCATE_INFO_FB ||
      body->type != XR_TYPE_BODY_JOINT_LOCATIONS_FB || body->jointCount != joint_count_of(handle)) {
    return XR_ERROR_VALIDATION_FAILURE;
  }
  if (info->time <= 0) return XR_ERROR_TIME_INVALID;
  const std::map<int, XrPosef>& joints = layer().script.joints;
  body->isActive = joints.empty() ? XR_FALSE : XR_TRUE;
  body->confidence = joints.empty() ? 0 : 1;
  body->skeletonChangedCount = 1;
  body->time = info->time;
  for (std::uint32_t i = 0; i < body->jointCount; ++i) {
    XrBodyJointLocationFB& joint = body->jointLocations[i];
    joint = {};
    if (!joints.empty())
      joint = {valid_bits | tracked_bits,
               seen_from(info->baseSpace, info->time, pose_in(joints, i))};
  }
  return XR_SUCCESS;
}

/// The hierarchy is flat: every joint hangs on the root.
XrResult get_body_skeleton(XrBodyTrackerFB handle, XrBodySkeletonFB* skeleton) {
  if (skeleton->type != XR_TYPE_BODY_SKELETON_FB || skeleton->jointCount != joint_count_of(handle))
    return XR_ERROR_VALIDATION_FAILURE;
  if (layer().script.t_pose.empty()) return XR_ERROR_RUNTIME_FAILURE;
  for (std::uint32_t i = 0; i < skeleton->jointCount; ++i) {
    skeleton->joints[i] = {static_cast<std::int32_t>(i),
                           i == 0 ? XR_BODY_JOINT_NONE_FB : XR_BODY_JOINT_ROOT_FB,
                           pose_in(layer().script.t_pose, i)};
  }
  return XR_SUCCESS;
}

}  // namespace

Hooks body_hooks() {
  return {{"xrCreateBodyTrackerFB", hook<PFN_xrCreateBodyTrackerFB>(create_body_tracker)},
          {"xrDestroyBodyTrackerFB", hook<PFN_xrDestroyBodyTrackerFB>(destroy_body_tracker)},
          {"xrLocateBodyJointsFB", hook<PFN_xrLocateBodyJointsFB>(locate_body_joints)},
          {"xrGetBodySkeletonFB", hook<PFN_xrGetBodySkeletonFB>(get_body_skeleton)}};
}

}  // namespace umwelt::layer
