// What the core specification has and Monado's test driver never does: bounds, a lost head, and
// haptics that can be observed.
#include <fstream>

#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

std::set<XrSpace> head_spaces;

/// A view's flags have the same values as a space's.
XrFlags64 lost_bits() {
  const std::string& head = layer().script.head;
  if (head == "tracked") return 0;
  return head == "untracked" ? XR_SPACE_LOCATION_POSITION_TRACKED_BIT : valid_bits | tracked_bits;
}

XrResult create_reference_space(XrSession session, const XrReferenceSpaceCreateInfo* info,
                                XrSpace* space) {
  const XrResult result =
      below<PFN_xrCreateReferenceSpace>("xrCreateReferenceSpace")(session, info, space);
  if (XR_SUCCEEDED(result) && info->referenceSpaceType == XR_REFERENCE_SPACE_TYPE_VIEW)
    head_spaces.insert(*space);
  if (XR_SUCCEEDED(result) && info->referenceSpaceType == XR_REFERENCE_SPACE_TYPE_STAGE)
    adopt_stage(*space);
  return result;
}

XrResult locate_space(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation* location) {
  if (locate_tracker(space, base, time, *location) || locate_gaze(space, base, time, *location))
    return XR_SUCCESS;
  const XrResult result =
      below<PFN_xrLocateSpace>("xrLocateSpace")(space, actual(base), time, location);
  if (head_spaces.contains(space)) location->locationFlags &= ~lost_bits();
  return result;
}

XrResult locate_views(XrSession session, const XrViewLocateInfo* info, XrViewState* state,
                      std::uint32_t capacity, std::uint32_t* count, XrView* views) {
  XrViewLocateInfo passed = *info;
  passed.space = actual(info->space);
  const XrResult result =
      below<PFN_xrLocateViews>("xrLocateViews")(session, &passed, state, capacity, count, views);
  state->viewStateFlags &= ~lost_bits();
  return result;
}

XrResult get_bounds(XrSession /*session*/, XrReferenceSpaceType type, XrExtent2Df* bounds) {
  const std::optional<XrExtent2Df>& known = layer().script.bounds;
  const bool has_bounds = known && type == XR_REFERENCE_SPACE_TYPE_STAGE;
  *bounds = has_bounds ? *known : XrExtent2Df{};
  return has_bounds ? XR_SUCCESS : XR_SPACE_BOUNDS_UNAVAILABLE;
}

XrResult apply_haptics(XrSession session, const XrHapticActionInfo* info,
                       const XrHapticBaseHeader* feedback) {
  const auto* vibration = reinterpret_cast<const XrHapticVibration*>(feedback);
  std::ofstream(test_file("haptics"), std::ios::app)
      << text_of(info->subactionPath) << ' ' << vibration->amplitude << ' '
      << static_cast<double>(vibration->duration) * 1e-9 << '\n';
  return below<PFN_xrApplyHapticFeedback>("xrApplyHapticFeedback")(session, info, feedback);
}

}  // namespace

Hooks room_hooks() {
  return {{"xrCreateReferenceSpace", hook<PFN_xrCreateReferenceSpace>(create_reference_space)},
          {"xrLocateSpace", hook<PFN_xrLocateSpace>(locate_space)},
          {"xrLocateViews", hook<PFN_xrLocateViews>(locate_views)},
          {"xrGetReferenceSpaceBoundsRect", hook<PFN_xrGetReferenceSpaceBoundsRect>(get_bounds)},
          {"xrApplyHapticFeedback", hook<PFN_xrApplyHapticFeedback>(apply_haptics)}};
}

}  // namespace umwelt::layer
