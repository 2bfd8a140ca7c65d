#include "actors/mind/behaviours/let_go.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"

namespace umwelt {
namespace {

constexpr float opening_s = 0.2f;
constexpr float drawn_back_s = 0.5f;
constexpr float done_s = 0.85f;
constexpr float draws_back_m = 0.1f;

/// Each finger that touches comes away by a couple of centimetres.
HandShape loosened(const FeltHand& hand) {
  HandShape shape = hand.shape;
  for (const Finger finger : fingers) {
    const float curl = curl_of(finger, shape[finger]);
    const float share = curl > 0 ? std::min((0.14f + 0.4f * curl) / curl, 1.0f) : 1;
    shape[finger] = mix(hand.shape, curled_hand(-0.03f), share)[finger];
  }
  return shape;
}

}  // namespace

LetGo::LetGo(const Me& me, const Track& thing) : name_(thing.name), place_(thing.position) {
  for (const Side side : sides) {
    const FeltHand& felt = me.belief.self().hands[side];
    if (felt.held != thing.seems()) continue;
    const Transform& wrist = me.belief.wrist(side);
    Vec3 away = wrist.rotation * Vec3(0, 0.9f, 0.45f);
    if (holds_with_both(me.belief))
      away = horizontal(wrist.position - me.belief.wrist(other(side)).position);
    away.y() = std::max(away.y(), 0.1f * away.norm());
    hands_[side] = {wrist, loosened(felt), away.normalized()};
  }
}

Decision LetGo::operator()(const Me& me) {
  const float elapsed_s = leaving_.tick();
  if (elapsed_s > done_s) return succeed(fmt::format("let go of {}", name_));
  Intent intent{.gaze = place_};
  for (const Side side : sides) {
    if (!hands_[side]) continue;
    const auto& [wrist, shape, away] = *hands_[side];
    Reach& reach = intent.hands[side].emplace(Reach{wrist, shape, 0.2f});
    // A hand that has not come free, as from a handle, opens all the way.
    if (elapsed_s > 0.7f * opening_s && me.belief.holding(side)) reach.shape = curled_hand(-0.03f);
    reach.wrist.position += away * (draws_back_m * smoothstep(opening_s, drawn_back_s, elapsed_s));
    if (elapsed_s > drawn_back_s) reach = hand_at_ready(me, side, place_.y());
  }
  return act(intent, fmt::format("letting go of {}", name_));
}

}  // namespace umwelt
