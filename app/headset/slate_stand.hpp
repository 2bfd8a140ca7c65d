#pragma once
#include "app/headset/hand_ray.hpp"
#include "body/skeleton.hpp"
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
  /// With each hand's cursor and ray, and the ghost of a hand that the slate would hide.
  void draw(Slate slate, const Skeleton& user, Diagram& diagram) const;

 private:
  struct Cursor {
    Vec2 place_pt;
    float readiness = 0;  ///< 1 as it presses.
    std::optional<Vec3> ray_from;
  };

  [[nodiscard]] bool is_on_it(const Vec3& on_slate_m) const;
  /// Where a ray from in front meets its plane, in its own frame.
  [[nodiscard]] std::optional<Vec3> met_by(const HandRay& ray) const;
  /// True if the hand presses.
  bool follow_hand(const HeadsetFrame& frame, Side side);

  Vec2 half_pt_;
  std::optional<Transform> frame_;
  double placed_at_s_ = 0;
  std::optional<Side> last_used_;
  std::array<std::optional<Cursor>, 2> cursors_;
  std::array<std::optional<TrackedHand>, 2> hidden_hands_;
  std::array<Clicker, 2> clickers_;
  std::array<bool, 2> was_in_front_{};  ///< The fingertip, since it last went through.
};

}  // namespace umwelt
