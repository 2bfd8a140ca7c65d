#pragma once
#include <map>

#include "app/front_end.hpp"
#include "app/headset/deadline.hpp"
#include "app/live/window.hpp"
#include "render/renderer.hpp"
#include "xr/headset.hpp"

namespace umwelt {

/// A headset, with what draws into it and the window that mirrors it.
class HeadsetView {
 public:
  /// With `options.ar` it says whether the real room will show. Throws NoHeadset or NoWindow.
  HeadsetView(Runtime runtime, const UserSetup& user, const Options& options);
  HeadsetView(const HeadsetView&) = delete;
  HeadsetView& operator=(const HeadsetView&) = delete;
  /// Some runtimes hang when they are closed. The program then ends, so save first.
  ~HeadsetView();
  /// Such an end is then no fault.
  void mark_saved() { is_saved_ = true; }

  [[nodiscard]] Headset& headset() { return headset_; }
  [[nodiscard]] bool sees_room() const { return headset_.passthrough() != Passthrough::none; }

  WindowInput poll() { return window_.poll(); }
  /// If the user has asked for an end, in any way.
  [[nodiscard]] std::optional<Ending> ending(const WindowInput& input) const;

  /// Does at once what frames would otherwise spread out, or draw stand-ins for.
  void warm_up(const Snapshot& world, Wait wait) { renderer_.prepare(world, {}, wait); }
  /// Ends the headset's frame. `diagram` is not called for one that would not be seen.
  void show(const Snapshot& world, EntityId seen_by, const std::function<Diagram()>& diagram);
  /// Of the last frame that was seen.
  [[nodiscard]] bool is_whole() const { return renderer_.is_whole(); }
  [[nodiscard]] const DrawingCost& cost() const { return renderer_.cost(); }

 private:
  [[nodiscard]] Viewpoint viewpoint_of(const HeadsetEye& eye, EntityId seen_by) const;
  Target target_of(const HeadsetEye& eye);

  Deadline shutdown_;  ///< First, so that it outlasts the closing of all the rest.
  bool is_saved_ = false;
  bool mirrored_;
  std::string runtime_offers_;
  Window window_;
  Headset headset_;
  bool saw_room_;
  Renderer renderer_;
  std::map<GLuint, gl::Framebuffer> framebuffers_;
};

/// Says so on the standard error.
Ending report(const RuntimeLost& lost);

}  // namespace umwelt
