// Blend modes, XR_FB_passthrough, and a copy of what the application submits.
#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>

#include "tests/layer/layer.hpp"

namespace umwelt::layer {
namespace {

/// As XR_KHR_opengl_enable has it, whose header would need a window system's.
struct SwapchainImage {
  XrStructureType type = XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR;
  void* next = nullptr;
  std::uint32_t texture = 0;
};

/// What a handle of XR_FB_passthrough points to.
struct Cameras {
  bool running;
};

std::map<XrSwapchain, std::uint32_t> acquired;
std::map<XrSwapchain, std::vector<std::uint8_t>> released;  ///< Only while a shot is wanted.
std::map<XrSwapchain, GLint> formats;
int shots_taken = 0;

bool wants_shot() { return layer().script.shot > shots_taken; }

XrResult enumerate_blend_modes(XrInstance /*instance*/, XrSystemId /*system*/,
                               XrViewConfigurationType /*views*/, std::uint32_t capacity,
                               std::uint32_t* count, XrEnvironmentBlendMode* modes) {
  return hand_over(layer().script.blend_modes, capacity, count, modes);
}

XrResult enumerate_formats(XrSession session, std::uint32_t capacity, std::uint32_t* count,
                           std::int64_t* list) {
  if (const std::int64_t only = layer().script.only_format; only != 0)
    return hand_over(std::vector{only}, capacity, count, list);
  return below<PFN_xrEnumerateSwapchainFormats>("xrEnumerateSwapchainFormats")(session, capacity,
                                                                               count, list);
}

XrResult acquire_image(XrSwapchain swapchain, const XrSwapchainImageAcquireInfo* info,
                       std::uint32_t* index) {
  const XrResult result =
      below<PFN_xrAcquireSwapchainImage>("xrAcquireSwapchainImage")(swapchain, info, index);
  acquired[swapchain] = *index;
  return result;
}

/// The stored values, whatever they encode.
void copy_image(XrSwapchain swapchain) {
  std::vector<SwapchainImage> images(16);
  std::uint32_t count = 0;
  below<PFN_xrEnumerateSwapchainImages>("xrEnumerateSwapchainImages")(
      swapchain, 16, &count, reinterpret_cast<XrSwapchainImageBaseHeader*>(images.data()));
  const GLuint texture = images[acquired[swapchain]].texture;
  GLint width = 0;
  GLint height = 0;
  glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_WIDTH, &width);
  glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_HEIGHT, &height);
  glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_INTERNAL_FORMAT, &formats[swapchain]);
  std::vector<std::uint8_t>& pixels = released[swapchain];
  pixels.resize(std::size_t{4} * width * height);
  glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, static_cast<GLsizei>(pixels.size()),
                    pixels.data());
}

XrResult release_image(XrSwapchain swapchain, const XrSwapchainImageReleaseInfo* info) {
  if (wants_shot()) copy_image(swapchain);
  return below<PFN_xrReleaseSwapchainImage>("xrReleaseSwapchainImage")(swapchain, info);
}

/// The left eye: a line of numbers, as tests/e2e/layer.py reads them, and then the pixels.
void write_shot(const XrFrameEndInfo& frame, const XrCompositionLayerProjection& projection,
                bool has_cameras) {
  const XrCompositionLayerProjectionView& view = projection.views[0];
  const std::vector<std::uint8_t>& pixels = released[view.subImage.swapchain];
  const auto [q, p] = in_stage(projection.space, frame.displayTime, view.pose);
  const auto [left, right, up, down] = view.fov;
  const auto [width, height] = view.subImage.imageRect.extent;
  const std::string draft = test_file("shot");
  {
    std::ofstream out(draft, std::ios::binary);
    out << width << ' ' << height << ' ' << formats[view.subImage.swapchain] << ' '
        << frame.environmentBlendMode << ' ' << projection.layerFlags << ' ' << has_cameras;
    for (const float number : {p.x, p.y, p.z, q.x, q.y, q.z, q.w, std::tan(left), std::tan(right),
                               std::tan(down), std::tan(up)}) {
      out << ' ' << number;
    }
    out << '\n';
    out.write(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels));
  }
  shots_taken = layer().script.shot;
  std::rename(draft.c_str(), (draft + std::to_string(shots_taken)).c_str());
}

/// Monado shows the projection alone, and opaque.
XrResult end_frame(XrSession session, const XrFrameEndInfo* info) {
  if (std::ranges::count(layer().script.blend_modes, info->environmentBlendMode) == 0)
    return XR_ERROR_ENVIRONMENT_BLEND_MODE_UNSUPPORTED;
  XrCompositionLayerProjection projection{};
  const auto* header = reinterpret_cast<const XrCompositionLayerBaseHeader*>(&projection);
  XrFrameEndInfo passed{XR_TYPE_FRAME_END_INFO,           nullptr, info->displayTime,
                        XR_ENVIRONMENT_BLEND_MODE_OPAQUE, 0,       &header};
  bool has_cameras = false;
  for (const XrCompositionLayerBaseHeader* one : std::span(info->layers, info->layerCount)) {
    if (one->type == XR_TYPE_COMPOSITION_LAYER_PASSTHROUGH_FB) {
      const auto* cameras = reinterpret_cast<const XrCompositionLayerPassthroughFB*>(one);
      if (cameras->space != XR_NULL_HANDLE) return XR_ERROR_VALIDATION_FAILURE;
      has_cameras = reinterpret_cast<const Cameras*>(cameras->layerHandle)->running;
      continue;
    }
    projection = *reinterpret_cast<const XrCompositionLayerProjection*>(one);
    if (wants_shot()) write_shot(*info, projection, has_cameras);
    projection.space = actual(projection.space);
    passed.layerCount = 1;
  }
  layer().last_display_time = info->displayTime;
  std::ofstream(test_file("frames"), std::ios::app) << '.';
  return below<PFN_xrEndFrame>("xrEndFrame")(session, &passed);
}

bool starts_running(XrPassthroughFlagsFB flags) {
  return (flags & XR_PASSTHROUGH_IS_RUNNING_AT_CREATION_BIT_FB) != 0;
}

XrResult create_cameras(XrSession /*session*/, const XrPassthroughCreateInfoFB* info,
                        XrPassthroughFB* handle) {
  *handle = reinterpret_cast<XrPassthroughFB>(new Cameras{starts_running(info->flags)});
  return XR_SUCCESS;
}

XrResult create_camera_layer(XrSession /*session*/, const XrPassthroughLayerCreateInfoFB* info,
                             XrPassthroughLayerFB* handle) {
  const bool shows_room = reinterpret_cast<const Cameras*>(info->passthrough)->running &&
                          starts_running(info->flags) &&
                          info->purpose == XR_PASSTHROUGH_LAYER_PURPOSE_RECONSTRUCTION_FB;
  *handle = reinterpret_cast<XrPassthroughLayerFB>(new Cameras{shows_room});
  return XR_SUCCESS;
}

template <class Handle>
XrResult destroy(Handle handle) {
  delete reinterpret_cast<Cameras*>(handle);
  return XR_SUCCESS;
}

}  // namespace

Hooks display_hooks() {
  return {{"xrEnumerateEnvironmentBlendModes",
           hook<PFN_xrEnumerateEnvironmentBlendModes>(enumerate_blend_modes)},
          {"xrEnumerateSwapchainFormats", hook<PFN_xrEnumerateSwapchainFormats>(enumerate_formats)},
          {"xrAcquireSwapchainImage", hook<PFN_xrAcquireSwapchainImage>(acquire_image)},
          {"xrReleaseSwapchainImage", hook<PFN_xrReleaseSwapchainImage>(release_image)},
          {"xrEndFrame", hook<PFN_xrEndFrame>(end_frame)}};
}

Hooks camera_hooks() {
  return {{"xrCreatePassthroughFB", hook<PFN_xrCreatePassthroughFB>(create_cameras)},
          {"xrDestroyPassthroughFB", hook<PFN_xrDestroyPassthroughFB>(destroy)},
          {"xrCreatePassthroughLayerFB", hook<PFN_xrCreatePassthroughLayerFB>(create_camera_layer)},
          {"xrDestroyPassthroughLayerFB", hook<PFN_xrDestroyPassthroughLayerFB>(destroy)}};
}

}  // namespace umwelt::layer
