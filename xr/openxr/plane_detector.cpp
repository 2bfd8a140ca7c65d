#include "xr/openxr/plane_detector.hpp"

namespace umwelt::openxr {

#ifdef XR_EXT_plane_detection
namespace {

constexpr std::uint32_t most_planes = 512;
constexpr float least_area_m2 = 0.04f;
constexpr XrExtent3DfEXT searched_m{40, 12, 40};
constexpr XrDuration rest_ns = 500'000'000;

Plane::Kind kind_of(XrPlaneDetectorSemanticTypeEXT type) {
  switch (type) {
    case XR_PLANE_DETECTOR_SEMANTIC_TYPE_CEILING_EXT:
      return Plane::Kind::ceiling;
    case XR_PLANE_DETECTOR_SEMANTIC_TYPE_FLOOR_EXT:
      return Plane::Kind::floor;
    case XR_PLANE_DETECTOR_SEMANTIC_TYPE_WALL_EXT:
      return Plane::Kind::wall;
    case XR_PLANE_DETECTOR_SEMANTIC_TYPE_PLATFORM_EXT:
      return Plane::Kind::platform;
    default:
      return Plane::Kind::unknown;
  }
}

/// False if the space cannot be located, which passes when tracking returns.
bool succeeds(const char* call, XrResult result) {
  if (result == XR_ERROR_SPACE_NOT_LOCATABLE_EXT) return false;
  if (result == XR_ERROR_PLANE_DETECTION_PERMISSION_DENIED_EXT) {
    throw std::runtime_error(
        "the headset does not let this program know of the room. Allow spatial data in its "
        "settings, or use --trace");
  }
  check(call, result);
  return true;
}

}  // namespace

struct PlaneDetector::State {
  void begin(XrSpace space, XrTime time) {
    XrPlaneDetectorBeginInfoEXT info{XR_TYPE_PLANE_DETECTOR_BEGIN_INFO_EXT, nullptr, space, time};
    info.maxPlanes = most_planes;
    info.minArea = least_area_m2;
    info.boundingBoxPose = identity_pose;
    info.boundingBoxExtent = searched_m;
    searching = succeeds("xrBeginPlaneDetectionEXT", begin_detection(detector.get(), &info));
  }

  [[nodiscard]] std::optional<std::vector<XrPlaneDetectorLocationEXT>> locations(
      XrSpace space, XrTime time) const {
    const XrPlaneDetectorGetInfoEXT info{XR_TYPE_PLANE_DETECTOR_GET_INFO_EXT, nullptr, space, time};
    XrPlaneDetectorLocationsEXT list{XR_TYPE_PLANE_DETECTOR_LOCATIONS_EXT};
    const auto fetch = [&] {
      return succeeds("xrGetPlaneDetectionsEXT", get_detections(detector.get(), &info, &list));
    };
    if (!fetch()) return std::nullopt;
    std::vector<XrPlaneDetectorLocationEXT> found(list.planeLocationCountOutput,
                                                  {XR_TYPE_PLANE_DETECTOR_LOCATION_EXT});
    list.planeLocationCapacityInput = list.planeLocationCountOutput;
    list.planeLocations = found.data();
    if (!fetch()) return std::nullopt;
    return found;
  }

  /// In the plane's own X and Y. Holes are of no use to us: a doorway is walled up.
  [[nodiscard]] std::vector<XrVector2f> contour_of(const XrPlaneDetectorLocationEXT& plane) const {
    const auto fetch = [&](std::uint32_t capacity, std::uint32_t* count, XrVector2f* vertices) {
      XrPlaneDetectorPolygonBufferEXT buffer{XR_TYPE_PLANE_DETECTOR_POLYGON_BUFFER_EXT, nullptr,
                                             capacity, 0, vertices};
      const XrResult result = get_polygon(detector.get(), plane.planeId, 0, &buffer);
      *count = buffer.vertexCountOutput;
      return result;
    };
    if (plane.polygonBufferCount > 0) {
      std::vector<XrVector2f> contour =
          enumerate("xrGetPlanePolygonBufferEXT", XrVector2f{}, fetch);
      if (contour.size() >= 3) return contour;
    }
    const float x = plane.extents.width / 2;
    const float y = plane.extents.height / 2;
    return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
  }

  [[nodiscard]] std::optional<Plane> plane_of(const XrPlaneDetectorLocationEXT& found,
                                              const Transform& scene_from_space) const {
    const std::optional<Transform> pose = location_of(found.locationFlags, found.pose).pose;
    if (!pose) return std::nullopt;
    const Transform scene_from_plane = scene_from_space * *pose;
    Plane plane{kind_of(found.semanticType), scene_from_plane.rotation * Vec3::UnitZ()};
    for (const auto [x, y] : contour_of(found)) {
      if (!std::isfinite(x + y) || std::hypot(x, y) > searched_m.width) return std::nullopt;
      plane.contour.push_back(scene_from_plane * Vec3(x, y, 0));
    }
    return plane;
  }

  PFN_xrBeginPlaneDetectionEXT begin_detection;
  PFN_xrGetPlaneDetectionStateEXT get_state;
  PFN_xrGetPlaneDetectionsEXT get_detections;
  PFN_xrGetPlanePolygonBufferEXT get_polygon;
  Owned<XrPlaneDetectorEXT> detector;
  bool searching = false;
  XrTime next_search = 0;
};

PlaneDetector::PlaneDetector(const System& system, XrSession session) {
  XrInstance instance = system.instance.get();
  state_ = std::make_unique<State>(
      State{load<PFN_xrBeginPlaneDetectionEXT>(instance, "xrBeginPlaneDetectionEXT"),
            load<PFN_xrGetPlaneDetectionStateEXT>(instance, "xrGetPlaneDetectionStateEXT"),
            load<PFN_xrGetPlaneDetectionsEXT>(instance, "xrGetPlaneDetectionsEXT"),
            load<PFN_xrGetPlanePolygonBufferEXT>(instance, "xrGetPlanePolygonBufferEXT")});
  const XrPlaneDetectorCreateInfoEXT info{XR_TYPE_PLANE_DETECTOR_CREATE_INFO_EXT, nullptr,
                                          XR_PLANE_DETECTOR_ENABLE_CONTOUR_BIT_EXT};
  constexpr const char* create = "xrCreatePlaneDetectorEXT";
  XrPlaneDetectorEXT detector = XR_NULL_HANDLE;
  succeeds(create, load<PFN_xrCreatePlaneDetectorEXT>(instance, create)(session, &info, &detector));
  state_->detector = {detector,
                      load<PFN_xrDestroyPlaneDetectorEXT>(instance, "xrDestroyPlaneDetectorEXT")};
}

std::optional<std::vector<Plane>> PlaneDetector::poll(XrSpace space, XrTime time,
                                                      const Transform& scene_from_space) {
  State& state = *state_;
  if (!state.searching) {
    if (time >= state.next_search) state.begin(space, time);
    return std::nullopt;
  }
  XrPlaneDetectionStateEXT progress = XR_PLANE_DETECTION_STATE_NONE_EXT;
  succeeds("xrGetPlaneDetectionStateEXT", state.get_state(state.detector.get(), &progress));
  if (progress == XR_PLANE_DETECTION_STATE_PENDING_EXT) return std::nullopt;
  if (progress == XR_PLANE_DETECTION_STATE_FATAL_EXT) {
    throw std::runtime_error("the OpenXR runtime has given up looking for planes; use --trace");
  }
  state.searching = false;
  state.next_search = time + rest_ns;
  if (progress != XR_PLANE_DETECTION_STATE_DONE_EXT) return std::nullopt;

  const auto locations = state.locations(space, time);
  if (!locations) return std::nullopt;
  std::vector<Plane> planes;
  for (const XrPlaneDetectorLocationEXT& found : *locations) {
    if (auto plane = state.plane_of(found, scene_from_space)) planes.push_back(std::move(*plane));
  }
  return planes;
}
#else
struct PlaneDetector::State {};
PlaneDetector::PlaneDetector(const System& /*system*/, XrSession /*session*/) {}
std::optional<std::vector<Plane>> PlaneDetector::poll(XrSpace /*space*/, XrTime /*time*/,
                                                      const Transform& /*scene_from_space*/) {
  return std::nullopt;
}
#endif

PlaneDetector::~PlaneDetector() = default;

}  // namespace umwelt::openxr
