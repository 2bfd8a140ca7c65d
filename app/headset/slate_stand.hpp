#pragma once
#include "app/headset/hand_ray.hpp"
#include "render/diagram/diagram.hpp"

namespace umwelt {

/// Holds a slate at arm's length, where a fingertip can touch it and a ray can point at it.
class SlateStand {
 public:
  struct Touch {
    Vec2 place_pt;
    Side side;
    bool presses = false;
  };

  /// For a slate that reaches this far from its middle.
  explicit SlateStand(Vec2 half_pt) : half_pt_(std::move(half_pt)) {}

  /// Once a frame. It stays where it is, unless the wearer has gone or turned away. Gives the hand
  /// that presses it, or else the last to have done so that is on it; at first, the main one.
  std::optional<Touch> follow(const HeadsetFrame& frame, Side main_hand);
  /// It will be put before the wearer afresh.
  void put_away() { *this = SlateStand(half_pt_); }
  /// With each hand's ray and cursor, since the slate hides the hands.
  void draw(Slate slate, Diagram& diagram) const;

 private:
  struct Cursor {
    Vec2 place_pt;
    float readiness = 0;  ///< 1 as it presses.
    std::optional<Vec3> ray_from;
  };

  /// True if the hand presses.
  bool follow_hand(const HeadsetFrame& frame, Side side);

  Vec2 half_pt_;
  std::optional<Transform> frame_;
  double placed_at_s_ = 0;
  std::optional<Side> last_used_;
  std::array<std::optional<Cursor>, 2> cursors_;
  std::array<Clicker, 2> clickers_;
  std::array<bool, 2> was_in_front_{};  ///< The fingertip, since it last went through.
};

}  // namespace umwelt
