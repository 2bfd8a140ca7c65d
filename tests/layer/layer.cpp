#include "tests/layer/layer.hpp"

#include <openxr/openxr_loader_negotiation.h>

#include <array>
#include <vector>

#include "core/geometry.hpp"

namespace umwelt::layer {
namespace {

constexpr std::array<std::string_view, 6> added_extensions{
    XR_EXT_EYE_GAZE_INTERACTION_EXTENSION_NAME,
    XR_FB_BODY_TRACKING_EXTENSION_NAME,
    XR_META_BODY_TRACKING_FULL_BODY_EXTENSION_NAME,
    XR_HTCX_VIVE_TRACKER_INTERACTION_EXTENSION_NAME,
    XR_FB_PASSTHROUGH_EXTENSION_NAME,
    XR_EXT_PLANE_DETECTION_EXTENSION_NAME};

Transform transform_of(const XrPosef& pose) {
  const auto& [q, p] = pose;
  return {{p.x, p.y, p.z}, {q.w, q.x, q.y, q.z}};
}

XrPosef pose_of(const Transform& transform) {
  const auto& [p, q] = transform;
  return {{q.x(), q.y(), q.z(), q.w()}, {p.x(), p.y(), p.z()}};
}

Transform base_from_stage(XrSpace base, XrTime time) {
  XrSpaceLocation stage{XR_TYPE_SPACE_LOCATION};
  below<PFN_xrLocateSpace>("xrLocateSpace")(layer().stage, actual(base), time, &stage);
  return transform_of(stage.pose);
}

XrResult create_session(XrInstance instance, const XrSessionCreateInfo* info, XrSession* session) {
  const XrResult result = below<PFN_xrCreateSession>("xrCreateSession")(instance, info, session);
  if (XR_FAILED(result)) return result;
  const XrReferenceSpaceCreateInfo stage{XR_TYPE_REFERENCE_SPACE_CREATE_INFO,
                                         nullptr,
                                         XR_REFERENCE_SPACE_TYPE_STAGE,
                                         {{0, 0, 0, 1}, {0, 0, 0}}};
  return below<PFN_xrCreateReferenceSpace>("xrCreateReferenceSpace")(*session, &stage,
                                                                     &layer().stage);
}

XrResult begin_frame(XrSession session, const XrFrameBeginInfo* info) {
  layer().script = read_script();
  move_stage(session);
  return below<PFN_xrBeginFrame>("xrBeginFrame")(session, info);
}

XrResult find_function(XrInstance instance, const char* name, PFN_xrVoidFunction* function) {
  Hooks hooks{{"xrGetInstanceProcAddr", hook<PFN_xrGetInstanceProcAddr>(find_function)},
              {"xrCreateSession", hook<PFN_xrCreateSession>(create_session)},
              {"xrBeginFrame", hook<PFN_xrBeginFrame>(begin_frame)}};
  for (const auto more : {room_hooks, system_hooks, stage_hooks, display_hooks})
    hooks.merge(more());
  const std::set<std::string>& enabled = layer().enabled;
  if (enabled.contains(XR_FB_BODY_TRACKING_EXTENSION_NAME)) hooks.merge(body_hooks());
  if (enabled.contains(XR_HTCX_VIVE_TRACKER_INTERACTION_EXTENSION_NAME))
    hooks.merge(tracker_hooks());
  if (enabled.contains(XR_EXT_EYE_GAZE_INTERACTION_EXTENSION_NAME)) hooks.merge(eye_hooks());
  if (enabled.contains(XR_FB_PASSTHROUGH_EXTENSION_NAME)) hooks.merge(camera_hooks());
  if (enabled.contains(XR_EXT_PLANE_DETECTION_EXTENSION_NAME)) hooks.merge(plane_hooks());
  if (!hooks.contains(name)) return layer().find_below(instance, name, function);
  *function = hooks.at(name);
  return XR_SUCCESS;
}

XrResult create_instance(const XrInstanceCreateInfo* info, const XrApiLayerCreateInfo* layers,
                         XrInstance* instance) {
  layer() = {.find_below = layers->nextInfo->nextGetInstanceProcAddr, .script = read_script()};
  std::vector<const char*> others;
  for (std::uint32_t i = 0; i < info->enabledExtensionCount; ++i) {
    const char* name = info->enabledExtensionNames[i];
    if (std::ranges::count(added_extensions, name) > 0) {
      layer().enabled.insert(name);
    } else {
      others.push_back(name);
    }
  }
  XrInstanceCreateInfo passed = *info;
  passed.enabledExtensionCount = static_cast<std::uint32_t>(others.size());
  passed.enabledExtensionNames = others.data();
  XrApiLayerCreateInfo rest = *layers;
  rest.nextInfo = layers->nextInfo->next;
  const XrResult result = layers->nextInfo->nextCreateApiLayerInstance(&passed, &rest, instance);
  if (XR_SUCCEEDED(result)) layer().instance = *instance;
  return result;
}

}  // namespace

Layer& layer() {
  static Layer only;
  return only;
}

XrPosef seen_from(XrSpace base, XrTime time, const XrPosef& pose) {
  return pose_of(base_from_stage(base, time) * transform_of(pose));
}

XrPosef in_stage(XrSpace base, XrTime time, const XrPosef& seen) {
  return pose_of(base_from_stage(base, time).inverse() * transform_of(seen));
}

std::string text_of(XrPath path) {
  if (path == XR_NULL_PATH) return {};
  std::array<char, XR_MAX_PATH_LENGTH> text{};
  std::uint32_t length = 0;
  below<PFN_xrPathToString>("xrPathToString")(layer().instance, path, text.size(), &length,
                                              text.data());
  return text.data();
}

}  // namespace umwelt::layer

extern "C" [[gnu::visibility("default")]] XrResult xrNegotiateLoaderApiLayerInterface(
    const XrNegotiateLoaderInfo* loader, const char* /*name*/,
    XrNegotiateApiLayerRequest* request) {
  if (loader->minInterfaceVersion > XR_CURRENT_LOADER_API_LAYER_VERSION)
    return XR_ERROR_INITIALIZATION_FAILED;
  request->layerInterfaceVersion = XR_CURRENT_LOADER_API_LAYER_VERSION;
  request->layerApiVersion = XR_API_VERSION_1_0;
  request->getInstanceProcAddr = umwelt::layer::find_function;
  request->createApiLayerInstance = umwelt::layer::create_instance;
  return XR_SUCCESS;
}
