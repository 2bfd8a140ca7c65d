#pragma once
#include "xr/headset.hpp"
#include "xr/openxr/camera_layer.hpp"

namespace umwelt::openxr {

/// The two eyes' swapchains, and the end of each frame.
class Display {
 public:
  /// With `see_through`, it shows the real room behind the pictures in the best way that works.
  Display(const System& system, XrSession session, bool see_through);

  [[nodiscard]] Passthrough passthrough() const { return passthrough_; }
  void heed(const XrEventDataPassthroughStateChangedFB& event);

  /// Has `draw` fill each eye's image, and shows them. If the eyes cannot be located, the frame
  /// ends empty: a runtime refuses one with an invalid pose.
  void show(XrTime time, XrSpace space, const Transform& scene_from_space, const DrawEyes& draw);
  void show_nothing(XrTime time) { end_frame(time, nullptr); }

 private:
  struct Swapchain {
    Owned<XrSwapchain> handle;
    XrExtent2Di size{};
    std::vector<std::uint32_t> textures;
  };

  bool opens(Passthrough way, bool has_alpha);
  [[nodiscard]] XrEnvironmentBlendMode blend_mode() const;
  [[nodiscard]] Swapchain create_swapchain(const XrViewConfigurationView& view,
                                           std::int64_t format) const;
  void draw_into_swapchains(std::array<HeadsetEye, 2> eyes, const DrawEyes& draw);
  void end_frame(XrTime time, const XrCompositionLayerProjection* layer);

  XrInstance instance_;
  XrSession session_;
  std::function<void()> restore_context_;
  XrEnvironmentBlendMode usual_blend_mode_;
  Passthrough passthrough_ = Passthrough::none;
  std::optional<CameraLayer> cameras_;
  bool srgb_ = true;
  std::array<Swapchain, 2> swapchains_;
};

}  // namespace umwelt::openxr
