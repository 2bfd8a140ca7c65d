// A stage that moves, as SteamVR's does on recentring, or that lies elsewhere on another day.
#include <array>
#include <bit>

#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

XrSpace applications_stage = XR_NULL_HANDLE;
XrSpace moved_stage = XR_NULL_HANDLE;
XrPosef moved_to{{0, 0, 0, 1}, {0, 0, 0}};
std::optional<XrEventDataReferenceSpaceChangePending> notice;

std::array<float, 7> numbers_of(const XrPosef& pose) {
  return std::bit_cast<std::array<float, 7>>(pose);
}

XrResult poll_event(XrInstance instance, XrEventDataBuffer* event) {
  if (!notice) return below<PFN_xrPollEvent>("xrPollEvent")(instance, event);
  *reinterpret_cast<XrEventDataReferenceSpaceChangePending*>(event) = *notice;
  notice.reset();
  return XR_SUCCESS;
}

XrResult locate_hand(XrHandTrackerEXT tracker, const XrHandJointsLocateInfoEXT* info,
                     XrHandJointLocationsEXT* joints) {
  XrHandJointsLocateInfoEXT passed = *info;
  passed.baseSpace = actual(info->baseSpace);
  return below<PFN_xrLocateHandJointsEXT>("xrLocateHandJointsEXT")(tracker, &passed, joints);
}

}  // namespace

void adopt_stage(XrSpace space) { applications_stage = space; }

XrSpace actual(XrSpace space) {
  return space == applications_stage && moved_stage != XR_NULL_HANDLE ? moved_stage : space;
}

void move_stage(XrSession session) {
  const std::optional<XrPosef>& wanted = layer().script.stage;
  if (!wanted || std::ranges::equal(numbers_of(*wanted), numbers_of(moved_to))) return;
  const XrTime shown = layer().last_display_time;
  if (shown != 0) {
    notice = {XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING,
              nullptr,
              session,
              XR_REFERENCE_SPACE_TYPE_STAGE,
              shown + 1,
              static_cast<XrBool32>(layer().script.measures_move),
              seen_from(applications_stage, shown, *wanted)};
  }
  moved_to = *wanted;
  const XrReferenceSpaceCreateInfo info{XR_TYPE_REFERENCE_SPACE_CREATE_INFO, nullptr,
                                        XR_REFERENCE_SPACE_TYPE_STAGE, moved_to};
  below<PFN_xrCreateReferenceSpace>("xrCreateReferenceSpace")(session, &info, &moved_stage);
}

Hooks stage_hooks() {
  return {{"xrPollEvent", hook<PFN_xrPollEvent>(poll_event)},
          {"xrLocateHandJointsEXT", hook<PFN_xrLocateHandJointsEXT>(locate_hand)}};
}

}  // namespace umwelt::layer
