#pragma once
#include <utility>

#include "app/headset/steering.hpp"
#include "app/headset/teleport_arc.hpp"
#include "app/programme/settings.hpp"

namespace umwelt {

/// Teleport and snap turn. Each ends in a move of the tracking's frame within the scene.
class Locomotion {
 public:
  explicit Locomotion(float floor_y) : floor_y_(floor_y) {}

  /// Once a frame, with the world as the wearer is in it. Busy hands make no signs.
  void heed(const HeadsetFrame& frame, const Snapshot& world, const Settings& settings,
            bool hands_are_busy = false);
  /// Instead, while the run stands still.
  void rest();
  /// From black at that time, as after a teleport.
  void fade_in(double time_s) {
    time_s_ = time_s;
    darkness_ = 1;
  }
  /// Between frames: the move that is due, if one is.
  std::optional<Transform> take_move() { return std::exchange(due_, std::nullopt); }

  /// The arc, or an arrow for a turn; and over all else, the fade.
  void draw(Diagram& diagram) const;

 private:
  float floor_y_;
  Steering steering_;
  std::optional<TeleportArc> arc_;
  std::optional<Side> offered_turn_;
  std::optional<Vec3> going_to_;
  std::optional<Transform> due_;
  float darkness_ = 0;
  double time_s_ = 0;
};

}  // namespace umwelt
