// XR_EXT_plane_detection, revision 2: a plane lies in the X and Y of its pose.
#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

/// What a handle points to.
struct Detector {
  bool gives_contours = false;
  XrPlaneDetectionStateEXT state = XR_PLANE_DETECTION_STATE_NONE_EXT;
  int polls = 0;
  std::vector<ScriptedPlane> snapshot;
};

Detector& detector_of(XrPlaneDetectorEXT handle) { return *reinterpret_cast<Detector*>(handle); }

XrResult create_detector(XrSession /*session*/, const XrPlaneDetectorCreateInfoEXT* info,
                         XrPlaneDetectorEXT* handle) {
  if (!layer().script.allows_planes) return XR_ERROR_PLANE_DETECTION_PERMISSION_DENIED_EXT;
  *handle = reinterpret_cast<XrPlaneDetectorEXT>(
      new Detector{(info->flags & XR_PLANE_DETECTOR_ENABLE_CONTOUR_BIT_EXT) != 0});
  return XR_SUCCESS;
}

XrResult destroy_detector(XrPlaneDetectorEXT handle) {
  delete &detector_of(handle);
  return XR_SUCCESS;
}

XrResult begin_detection(XrPlaneDetectorEXT handle, const XrPlaneDetectorBeginInfoEXT* info) {
  if (info->maxPlanes == 0) return XR_ERROR_VALIDATION_FAILURE;
  if (info->time <= 0) return XR_ERROR_TIME_INVALID;
  Detector& detector = detector_of(handle);
  detector = {detector.gives_contours, XR_PLANE_DETECTION_STATE_PENDING_EXT};
  return XR_SUCCESS;
}

XrResult get_state(XrPlaneDetectorEXT handle, XrPlaneDetectionStateEXT* state) {
  Detector& detector = detector_of(handle);
  if (detector.state == XR_PLANE_DETECTION_STATE_PENDING_EXT && ++detector.polls > 1) {
    detector.state = XR_PLANE_DETECTION_STATE_DONE_EXT;
    detector.snapshot = layer().script.planes;
  }
  *state = detector.state;
  return XR_SUCCESS;
}

XrResult get_detections(XrPlaneDetectorEXT handle, const XrPlaneDetectorGetInfoEXT* info,
                        XrPlaneDetectorLocationsEXT* locations) {
  const Detector& detector = detector_of(handle);
  if (detector.state != XR_PLANE_DETECTION_STATE_DONE_EXT) return XR_ERROR_CALL_ORDER_INVALID;
  std::vector<XrPlaneDetectorLocationEXT> found;
  found.reserve(detector.snapshot.size());
  for (const ScriptedPlane& plane : detector.snapshot) {
    found.push_back({XR_TYPE_PLANE_DETECTOR_LOCATION_EXT, nullptr, found.size() + 1,
                     valid_bits | tracked_bits, seen_from(info->baseSpace, info->time, plane.pose),
                     plane.size, XR_PLANE_DETECTOR_ORIENTATION_ARBITRARY_EXT,
                     static_cast<XrPlaneDetectorSemanticTypeEXT>(plane.semantic_type),
                     detector.gives_contours ? 1U : 0U});
  }
  return hand_over(found, locations->planeLocationCapacityInput,
                   &locations->planeLocationCountOutput, locations->planeLocations);
}

XrResult get_polygon(XrPlaneDetectorEXT handle, std::uint64_t id, std::uint32_t index,
                     XrPlaneDetectorPolygonBufferEXT* buffer) {
  const Detector& detector = detector_of(handle);
  if (!detector.gives_contours || index != 0 || id == 0 || id > detector.snapshot.size())
    return XR_ERROR_VALIDATION_FAILURE;
  const float x = detector.snapshot[id - 1].size.width / 2;
  const float y = detector.snapshot[id - 1].size.height / 2;
  const std::vector<XrVector2f> contour{{x, y}, {-x, y}, {-x, -y}, {0, -y}, {x, -y}};
  return hand_over(contour, buffer->vertexCapacityInput, &buffer->vertexCountOutput,
                   buffer->vertices);
}

}  // namespace

Hooks plane_hooks() {
  return {{"xrCreatePlaneDetectorEXT", hook<PFN_xrCreatePlaneDetectorEXT>(create_detector)},
          {"xrDestroyPlaneDetectorEXT", hook<PFN_xrDestroyPlaneDetectorEXT>(destroy_detector)},
          {"xrBeginPlaneDetectionEXT", hook<PFN_xrBeginPlaneDetectionEXT>(begin_detection)},
          {"xrGetPlaneDetectionStateEXT", hook<PFN_xrGetPlaneDetectionStateEXT>(get_state)},
          {"xrGetPlaneDetectionsEXT", hook<PFN_xrGetPlaneDetectionsEXT>(get_detections)},
          {"xrGetPlanePolygonBufferEXT", hook<PFN_xrGetPlanePolygonBufferEXT>(get_polygon)}};
}

}  // namespace umwelt::layer
