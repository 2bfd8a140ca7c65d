#include "xr/openxr/display.hpp"

#include "xr/openxr/graphics.hpp"
#include "xr/swapchain_format.hpp"

namespace umwelt::openxr {
namespace {

XrEnvironmentBlendMode opaque_if_possible(const std::vector<XrEnvironmentBlendMode>& modes) {
  constexpr XrEnvironmentBlendMode opaque = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
  return std::ranges::count(modes, opaque) > 0 ? opaque : modes.at(0);
}

std::optional<std::array<XrView, 2>> locate_eyes(XrSession session, XrSpace space, XrTime time) {
  const XrViewLocateInfo info{XR_TYPE_VIEW_LOCATE_INFO, nullptr, stereo, time, space};
  XrViewState state{XR_TYPE_VIEW_STATE};
  std::array<XrView, 2> views{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
  std::uint32_t count = 0;
  check("xrLocateViews", xrLocateViews(session, &info, &state, 2, &count, views.data()));
  constexpr XrViewStateFlags valid =
      XR_VIEW_STATE_POSITION_VALID_BIT | XR_VIEW_STATE_ORIENTATION_VALID_BIT;
  if ((state.viewStateFlags & valid) != valid) return std::nullopt;
  return views;
}

}  // namespace

Display::Display(const System& system, XrSession session, bool see_through)
    : instance_(system.instance.get()),
      session_(session),
      restore_context_(context_restorer()),
      usual_blend_mode_(opaque_if_possible(system.blend_modes)) {
  const auto offered = enumerate(
      "xrEnumerateSwapchainFormats", std::int64_t{},
      [&](auto... two_call) { return xrEnumerateSwapchainFormats(session, two_call...); });
  const bool has_alpha = choose_format(offered, true).has_value();
  const auto way = std::ranges::find_if(
      system.passthroughs, [&](Passthrough one) { return see_through && opens(one, has_alpha); });
  if (way != system.passthroughs.end()) passthrough_ = *way;
  const std::optional<SwapchainFormat> format = choose_format(offered, needs_alpha(passthrough_));
  if (!format) throw std::runtime_error("OpenXR: the runtime offers no colour format that we draw");
  srgb_ = format->srgb;

  const auto views =
      enumerate("xrEnumerateViewConfigurationViews",
                XrViewConfigurationView{XR_TYPE_VIEW_CONFIGURATION_VIEW}, [&](auto... two_call) {
                  return xrEnumerateViewConfigurationViews(system.instance.get(), system.id, stereo,
                                                           two_call...);
                });
  for (const Side side : sides) {
    swapchains_[side] = create_swapchain(views.at(side), format->gl_format);
  }
  restore_context_();
}

bool Display::opens(Passthrough way, bool has_alpha) {
  if (needs_alpha(way) && !has_alpha) return false;
  if (way != Passthrough::camera_layer) return true;
  cameras_ = CameraLayer::start(instance_, session_);
  return cameras_.has_value();
}

void Display::heed(const XrEventDataPassthroughStateChangedFB& event) {
  const bool is_over =
      (event.flags & XR_PASSTHROUGH_STATE_CHANGED_NON_RECOVERABLE_ERROR_BIT_FB) != 0;
  const bool restarts = (event.flags & XR_PASSTHROUGH_STATE_CHANGED_REINIT_REQUIRED_BIT_FB) != 0;
  if (!cameras_ || !(is_over || restarts)) return;
  cameras_.reset();  // First, since there can only be one.
  if (is_over || !opens(passthrough_, true)) passthrough_ = Passthrough::none;
}

XrEnvironmentBlendMode Display::blend_mode() const {
  if (passthrough_ == Passthrough::alpha_blend) return XR_ENVIRONMENT_BLEND_MODE_ALPHA_BLEND;
  if (passthrough_ == Passthrough::additive) return XR_ENVIRONMENT_BLEND_MODE_ADDITIVE;
  return usual_blend_mode_;
}

void Display::show(XrTime time, XrSpace space, const Transform& scene_from_space,
                   const DrawEyes& draw) {
  const std::optional<std::array<XrView, 2>> views = locate_eyes(session_, space, time);
  std::array<XrCompositionLayerProjectionView, 2> drawn{};
  std::array<HeadsetEye, 2> eyes;
  for (const Side side : sides) {
    const auto pose = views ? transform_of((*views)[side].pose) : std::nullopt;
    if (!views || !pose) {
      show_nothing(time);
      return;
    }
    const XrView& view = (*views)[side];
    const Swapchain& swapchain = swapchains_[side];
    eyes[side] = {.side = side,
                  .scene_from_eye = scene_from_space * *pose,
                  .edges_rad = {view.fov.angleLeft, view.fov.angleRight, view.fov.angleDown,
                                view.fov.angleUp},
                  .width = swapchain.size.width,
                  .height = swapchain.size.height,
                  .srgb = srgb_};
    drawn[side] = {XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
                   nullptr,
                   view.pose,
                   view.fov,
                   {swapchain.handle.get(), {{0, 0}, swapchain.size}, 0}};
  }
  draw_into_swapchains(eyes, draw);
  // Colours are premultiplied in linear light, as a runtime takes them to be unless told otherwise.
  const XrCompositionLayerFlags flags =
      needs_alpha(passthrough_) ? XR_COMPOSITION_LAYER_BLEND_TEXTURE_SOURCE_ALPHA_BIT : 0;
  const XrCompositionLayerProjection layer{
      XR_TYPE_COMPOSITION_LAYER_PROJECTION, nullptr, flags, space, 2, drawn.data()};
  end_frame(time, &layer);
}

// One sample a pixel: the renderer multisamples, and resolves into the image.
Display::Swapchain Display::create_swapchain(const XrViewConfigurationView& view,
                                             std::int64_t format) const {
  XrSwapchainCreateInfo info{XR_TYPE_SWAPCHAIN_CREATE_INFO};
  info.usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT |
                    XR_SWAPCHAIN_USAGE_TRANSFER_SRC_BIT | XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT;
  info.format = format;
  info.width = view.recommendedImageRectWidth;
  info.height = view.recommendedImageRectHeight;
  info.sampleCount = info.faceCount = info.arraySize = info.mipCount = 1;
  XrSwapchain handle = XR_NULL_HANDLE;
  check("xrCreateSwapchain", xrCreateSwapchain(session_, &info, &handle));
  return {{handle, xrDestroySwapchain},
          {static_cast<int>(info.width), static_cast<int>(info.height)},
          textures_of(handle)};
}

void Display::draw_into_swapchains(std::array<HeadsetEye, 2> eyes, const DrawEyes& draw) {
  for (const Side side : sides) {
    XrSwapchain handle = swapchains_[side].handle.get();
    const XrSwapchainImageAcquireInfo acquire{XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO};
    std::uint32_t index = 0;
    check("xrAcquireSwapchainImage", xrAcquireSwapchainImage(handle, &acquire, &index));
    const XrSwapchainImageWaitInfo wait{XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, nullptr,
                                        XR_INFINITE_DURATION};
    check("xrWaitSwapchainImage", xrWaitSwapchainImage(handle, &wait));
    eyes[side].texture = swapchains_[side].textures.at(index);
  }
  restore_context_();
  draw(eyes);
  for (const Swapchain& swapchain : swapchains_) {
    const XrSwapchainImageReleaseInfo release{XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO};
    check("xrReleaseSwapchainImage", xrReleaseSwapchainImage(swapchain.handle.get(), &release));
  }
}

void Display::end_frame(XrTime time, const XrCompositionLayerProjection* layer) {
  std::array<const XrCompositionLayerBaseHeader*, 2> layers{};
  XrFrameEndInfo info{XR_TYPE_FRAME_END_INFO, nullptr, time, blend_mode(), 0, layers.data()};
  const auto add = [&](const void* one) {
    layers[info.layerCount++] = static_cast<const XrCompositionLayerBaseHeader*>(one);
  };
  const auto room = cameras_ ? cameras_->composition() : XrCompositionLayerPassthroughFB{};
  if (cameras_) add(&room);
  if (layer != nullptr) add(layer);
  const XrResult result = xrEndFrame(session_, &info);
  restore_context_();
  check("xrEndFrame", result);
}

}  // namespace umwelt::openxr
