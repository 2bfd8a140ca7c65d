#pragma once
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "body/skeleton.hpp"
#include "core/input.hpp"
#include "xr/buttons.hpp"
#include "xr/haptics.hpp"
#include "xr/passthrough.hpp"
#include "xr/room/plane.hpp"
#include "xr/runtime.hpp"
#include "xr/tracking/pointer.hpp"

namespace umwelt {

/// One eye of one frame, and the image to draw it in.
struct HeadsetEye {
  Side side = left;
  Transform scene_from_eye;
  std::array<float, 4> edges_rad{};  ///< Left, right, down, up; left and down are negative.
  int width = 0;
  int height = 0;
  bool srgb = true;           ///< If not, the image holds linear values.
  std::uint32_t texture = 0;  ///< Its GL name. A few take turns for as long as the headset lives.
};
using DrawEyes = std::function<void(const std::array<HeadsetEye, 2>&)>;

struct HeadsetFrame {
  double time_s = 0;                 ///< When it will be seen, by the runtime's clock.
  bool focused = false;              ///< False while the headset is off, or a system menu is up.
  Input input;                       ///< As predicted for that time.
  std::vector<ButtonPress> pressed;  ///< Since the frame before.
  Pointers pointers;
};

/// An OpenXR session that draws with the current GL context, which must outlive it.
/// Any call may throw RuntimeLost.
class Headset {
 public:
  /// The middle of the real floor is at `origin` in the scene. With `see_through`, the real room
  /// is shown behind the pictures if it can be. Throws NoHeadset.
  Headset(Runtime runtime, const Skeleton& user, const Vec3& origin, bool see_through);
  Headset(const Headset&) = delete;
  Headset& operator=(const Headset&) = delete;
  ~Headset();

  /// Waits for the runtime's next frame, which `end_frame` must then end. While the runtime wants
  /// no frames, it waits a moment and gives nothing.
  std::optional<HeadsetFrame> begin_frame();
  /// Calls `draw` with both eyes, unless the frame would not be seen.
  void end_frame(const DrawEyes& draw);
  void vibrate(Side side, const Pulse& pulse);
  /// Within a frame, of a runtime that detects planes. Gives what it has found, in the scene's
  /// frame, each time that it has ended a search. Throws std::runtime_error if it will not search.
  std::optional<std::vector<Plane>> detect_planes();

  /// Within a frame: the wearer's line of sight, along -Z, if the eyes are tracked just now.
  [[nodiscard]] std::optional<Transform> gaze() const;
  /// When the frame will be seen, by the steady clock. Nothing if the runtime cannot say.
  [[nodiscard]] std::optional<double> seen_at_s() const;
  [[nodiscard]] double period_s() const;

  /// Unless it is `none`, the pictures must have premultiplied alpha. It may fail in mid-session.
  [[nodiscard]] Passthrough passthrough() const;
  /// Whether the runtime's space is fixed to the floor, and so is the same on another day.
  [[nodiscard]] bool has_stage() const;
  [[nodiscard]] const Transform& scene_from_space() const;
  /// For another scene, whose user this is, and stands there. It does not move the space.
  void fit(const Skeleton& user, const Vec3& floor);
  void place(const Transform& scene_from_space);
  /// Whether the runtime has moved its space by nobody knows how much, since the last `place`.
  [[nodiscard]] bool has_lost_room() const;

  /// Whether the user wears a tracker, and has yet to stand still for it.
  [[nodiscard]] bool awaits_calibration() const;
  /// Whether the user has asked the runtime to close this program.
  [[nodiscard]] bool wants_exit() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt
