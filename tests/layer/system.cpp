// What the system says that it can do.
#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

/// False if it is none of ours.
bool fill_in(XrBaseOutStructure* link) {
  switch (link->type) {
    case XR_TYPE_SYSTEM_BODY_TRACKING_PROPERTIES_FB:
      reinterpret_cast<XrSystemBodyTrackingPropertiesFB*>(link)->supportsBodyTracking = XR_TRUE;
      return true;
    case XR_TYPE_SYSTEM_PROPERTIES_BODY_TRACKING_FULL_BODY_META:
      reinterpret_cast<XrSystemPropertiesBodyTrackingFullBodyMETA*>(link)
          ->supportsFullBodyTracking =
          layer().enabled.contains(XR_META_BODY_TRACKING_FULL_BODY_EXTENSION_NAME) ? XR_TRUE
                                                                                   : XR_FALSE;
      return true;
    case XR_TYPE_SYSTEM_EYE_GAZE_INTERACTION_PROPERTIES_EXT:
      reinterpret_cast<XrSystemEyeGazeInteractionPropertiesEXT*>(link)->supportsEyeGazeInteraction =
          XR_TRUE;
      return true;
    case XR_TYPE_SYSTEM_PASSTHROUGH_PROPERTIES_FB:
      reinterpret_cast<XrSystemPassthroughPropertiesFB*>(link)->supportsPassthrough = XR_TRUE;
      return true;
    case XR_TYPE_SYSTEM_PLANE_DETECTION_PROPERTIES_EXT:
      reinterpret_cast<XrSystemPlaneDetectionPropertiesEXT*>(link)->supportedFeatures =
          XR_PLANE_DETECTION_CAPABILITY_PLANE_DETECTION_BIT_EXT |
          XR_PLANE_DETECTION_CAPABILITY_SEMANTIC_CEILING_BIT_EXT |
          XR_PLANE_DETECTION_CAPABILITY_SEMANTIC_FLOOR_BIT_EXT |
          XR_PLANE_DETECTION_CAPABILITY_SEMANTIC_WALL_BIT_EXT |
          XR_PLANE_DETECTION_CAPABILITY_SEMANTIC_PLATFORM_BIT_EXT;
      return true;
    default:
      return false;
  }
}

XrResult get_system_properties(XrInstance instance, XrSystemId system,
                               XrSystemProperties* properties) {
  const auto get = below<PFN_xrGetSystemProperties>("xrGetSystemProperties");
  // Those below know nothing of our structures, so they are asked for the others one by one.
  XrSystemProperties asked{XR_TYPE_SYSTEM_PROPERTIES};
  for (auto* link = static_cast<XrBaseOutStructure*>(properties->next); link != nullptr;
       link = link->next) {
    if (fill_in(link)) continue;
    XrBaseOutStructure* const rest = link->next;
    link->next = nullptr;
    asked.next = link;
    get(instance, system, &asked);
    link->next = rest;
  }
  asked.next = nullptr;
  const XrResult result = get(instance, system, &asked);
  asked.next = properties->next;
  *properties = asked;
  return result;
}

}  // namespace

Hooks system_hooks() {
  return {{"xrGetSystemProperties", hook<PFN_xrGetSystemProperties>(get_system_properties)}};
}

}  // namespace umwelt::layer
