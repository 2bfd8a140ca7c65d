#include "xr/openxr/camera_layer.hpp"

namespace umwelt::openxr {

std::optional<CameraLayer> CameraLayer::start(XrInstance instance, XrSession session) {
  const XrPassthroughFlagsFB running = XR_PASSTHROUGH_IS_RUNNING_AT_CREATION_BIT_FB;
  CameraLayer cameras;

  const auto create = load<PFN_xrCreatePassthroughFB>(instance, "xrCreatePassthroughFB");
  const XrPassthroughCreateInfoFB info{XR_TYPE_PASSTHROUGH_CREATE_INFO_FB, nullptr, running};
  XrPassthroughFB feature = XR_NULL_HANDLE;
  if (XR_FAILED(create(session, &info, &feature))) return std::nullopt;
  cameras.feature_ = {feature,
                      load<PFN_xrDestroyPassthroughFB>(instance, "xrDestroyPassthroughFB")};

  const auto create_layer =
      load<PFN_xrCreatePassthroughLayerFB>(instance, "xrCreatePassthroughLayerFB");
  const XrPassthroughLayerCreateInfoFB layer_info{XR_TYPE_PASSTHROUGH_LAYER_CREATE_INFO_FB, nullptr,
                                                  feature, running,
                                                  XR_PASSTHROUGH_LAYER_PURPOSE_RECONSTRUCTION_FB};
  XrPassthroughLayerFB layer = XR_NULL_HANDLE;
  if (XR_FAILED(create_layer(session, &layer_info, &layer))) return std::nullopt;
  cameras.layer_ = {layer,
                    load<PFN_xrDestroyPassthroughLayerFB>(instance, "xrDestroyPassthroughLayerFB")};
  return cameras;
}

}  // namespace umwelt::openxr
