#pragma once
#include "app/headset/locomotion.hpp"
#include "app/headset/slate_stand.hpp"
#include "app/headset/wearer.hpp"

namespace umwelt {

/// The menu, teleport, snap turn and sitting, as they are worked and seen in a headset during one
/// run. Where the real room shows, nothing moves the wearer.
class WornComfort {
 public:
  /// `wearer` and `user` must outlive it.
  WornComfort(Wearer& wearer, const Scene& scene, const Skeleton& user);

  /// Between frames, with the last one's tracking. True if it has moved the tracking's frame.
  bool move_wearer(const Tracking& tracking);
  /// For a frame that has the wearer in it. Takes out the presses that are its own, and the tracked
  /// body of someone who sits.
  void heed(HeadsetFrame& frame, const Snapshot& world, bool hands_are_busy);
  /// When the wearer has gone or come back.
  void rest();

  [[nodiscard]] bool holds_run() const { return usher_ != nullptr && usher_->holds_run(); }
  [[nodiscard]] std::optional<Panel> card() const;
  void draw(Diagram& diagram) const;

 private:
  [[nodiscard]] Settings settings() const {
    return usher_ != nullptr ? usher_->settings() : Settings{};
  }
  void work_menu(const HeadsetFrame& frame);
  bool lift_if_seated(const Vec3& eyes);

  HeadsetView& view_;
  RealFloor& real_floor_;
  const Skeleton& user_;
  Usher* usher_;  ///< Null for an onlooker.
  bool can_travel_;
  float standing_eyes_m_;
  Locomotion locomotion_;
  SlateStand stand_{Vec2(Menu::width_pt, Menu::height_pt) / 2};
  Means means_ = Means::controllers;
  bool was_touched_ = false;
  bool is_lift_in_doubt_ = true;
};

}  // namespace umwelt
