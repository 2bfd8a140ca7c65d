#include "app/headset/steering.hpp"

#include <utility>

namespace umwelt {
namespace {

constexpr float stick_pushed = 0.7f;
constexpr float stick_centred = 0.3f;
/// A beckoning finger does not stay straight for this long.
constexpr double pointing_lasts_s = 0.35;
constexpr float turning_aside_rad = radians(45);
/// A hand at the waist should reach further than the feet.
constexpr float lob_rad = radians(30);

float palm_upness(const TrackedHand& hand) { return -(hand.wrist.rotation * up()).y(); }

bool points_palm_up(const TrackedHand& hand) {
  const auto curl = [&](Finger finger) { return curl_of(finger, hand.shape[finger]); };
  return palm_upness(hand) > 0.6f && curl(index_finger) < 0.35f &&
         std::min(curl(middle_finger), curl(ring_finger)) > 0.55f;
}

}  // namespace

Steer Steering::follow(const HeadsetFrame& frame, Side main_hand, std::array<bool, 2> is_busy) {
  const Side off_hand = other(main_hand);
  for (const std::optional<Steer>& steer :
       {follow_stick(frame, main_hand, true), follow_stick(frame, off_hand, false),
        follow_hand(frame, main_hand, is_busy[main_hand]),
        follow_hand(frame, off_hand, is_busy[off_hand])}) {
    if (steer) return *steer;
  }
  return {};
}

std::optional<Steer> Steering::follow_stick(const HeadsetFrame& frame, Side side, bool may_aim) {
  Stick& state = sticks_[side];
  const std::optional<Pointer>& pointer = frame.pointers[side];
  // A controller that is lost has not been let go.
  if (!pointer || !pointer->aim) {
    state = Stick::spent;
    return std::nullopt;
  }
  const Vec2& push = pointer->stick;
  const bool is_centred = push.norm() < stick_centred;
  if (state == Stick::centred && may_aim && push.y() > stick_pushed) state = Stick::aiming;
  const Stick was = std::exchange(state, is_centred ? Stick::centred : state);
  if (was == Stick::aiming) return Steer{.aim = ray_of(frame, side), .is_meant = is_centred};
  if (was != Stick::centred || std::abs(push.x()) < stick_pushed) return std::nullopt;
  state = Stick::spent;
  return Steer{.turn = push.x() < 0 ? left : right, .is_meant = true};
}

std::optional<Steer> Steering::follow_hand(const HeadsetFrame& frame, Side side, bool is_busy) {
  const TrackedHand& hand = frame.input.tracking.hands[side];
  const bool pinches = clickers_[side].clicks(frame.pointers[side]);
  std::optional<HandRay> ray = ray_of(frame, side);
  std::optional<double>& since_s = pointing_since_s_[side];
  const bool was_aiming = since_s && frame.time_s - *since_s > pointing_lasts_s;
  if (!ray || is_busy || !(was_aiming ? palm_upness(hand) > 0.2f : points_palm_up(hand))) {
    since_s.reset();
    return std::nullopt;
  }
  if (!since_s) since_s = frame.time_s;
  if (!was_aiming) return std::nullopt;

  const float yaw_rad = yaw_of(ray->way);
  const float aside_rad = wrap_angle(yaw_rad - facing_of(frame.input.tracking.head.rotation));
  if (std::abs(aside_rad) > turning_aside_rad)
    return Steer{.turn = aside_rad > 0 ? left : right, .is_meant = pinches};
  ray->way = about_y(yaw_rad) * about_x(pitch_of(ray->way) + lob_rad) * forward();
  return Steer{.aim = ray, .is_meant = pinches};
}

}  // namespace umwelt
