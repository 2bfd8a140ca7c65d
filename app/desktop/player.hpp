#pragma once
#include <deque>
#include <string>

#include "app/desktop/controls.hpp"
#include "sim/user/puppet.hpp"

namespace umwelt {

/// The user at a window: steers a puppet by the controls.
class DesktopUser {
 public:
  explicit DesktopUser(const Snapshot& world);

  void use_hand(Side main_hand) { puppet_.use_hand(main_hand); }
  /// Once a frame. Commands wait for a tick, so none is lost.
  void heed(const Controls& controls);
  /// The tracking for the next tick.
  Tracking step(const Snapshot& world);

  [[nodiscard]] Quat gaze() const { return about_y(look_rad_.x()) * about_x(look_rad_.y()); }
  /// What a click would pick up; empty if nothing.
  [[nodiscard]] std::string aim(const Snapshot& world) const;
  /// What the hand is doing and what can be done next; empty if there is nothing to say.
  [[nodiscard]] std::string advice(const Snapshot& world) const;

 private:
  [[nodiscard]] std::string way_to_a_thing(const Snapshot& world) const;
  void turn_by(const Vec2& angles_rad);
  void obey(Action command, const Snapshot& world);

  Puppet puppet_;
  Vec2 look_rad_;  ///< Yaw and pitch.
  Vec2 turn_ = Vec2::Zero();
  Vec3 walk_ = Vec3::Zero();
  std::deque<Action> commands_;
  EntityId grabbed_ = EntityId::none;
  bool offers_ = false;  ///< It may be asked for while the hand is still reaching.
};

}  // namespace umwelt
