#pragma once
#include "xr/openxr/calls.hpp"

namespace umwelt::openxr {

/// XR_FB_passthrough's picture of the whole room.
class CameraLayer {
 public:
  /// Nothing if the runtime refuses, as it does without the user's permission.
  static std::optional<CameraLayer> start(XrInstance instance, XrSession session);

  [[nodiscard]] XrCompositionLayerPassthroughFB composition() const {
    return {XR_TYPE_COMPOSITION_LAYER_PASSTHROUGH_FB, nullptr,
            XR_COMPOSITION_LAYER_BLEND_TEXTURE_SOURCE_ALPHA_BIT, XR_NULL_HANDLE, layer_.get()};
  }

 private:
  Owned<XrPassthroughFB> feature_;
  Owned<XrPassthroughLayerFB> layer_;
};

}  // namespace umwelt::openxr
