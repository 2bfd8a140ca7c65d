#include "actors/mind/behaviours/let_go.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "body/hand/closing.hpp"

namespace umwelt {
namespace {

constexpr float opening_s = 0.2f;
constexpr float drawn_back_s = 0.5f;
constexpr float done_s = 0.85f;
constexpr float draws_back_m = 0.1f;
constexpr float wide_open = -0.03f;

/// Each finger is opened by this much of a curl, and more if it is tightly curled.
HandShape loosened(const HandShape& grip, float by) {
  HandShape shape;
  for (const Finger finger : fingers) {
    const float curl = std::max(curl_of(finger, grip[finger]) - wide_open, 0.01f);
    shape[finger] =
        mix(grip, curled_hand(wide_open), std::min(by * (1 + curl) / curl, 1.0f))[finger];
  }
  return shape;
}

/// The least opening with which the hand would come away, since another's fingers may be near.
HandShape just_open(const HandRig& rig, const HandShape& grip, const Transform& wrist,
                    const Vec3& away, const Surface& thing) {
  const Transform clear{wrist.position + away * (draws_back_m / 2), wrist.rotation};
  for (const float by : {0.06f, 0.1f, 0.16f, 0.26f}) {
    const HandShape shape = loosened(grip, by);
    const Transform slid = slide_hand(rig, shape, wrist, clear, {&thing, 1});
    if ((slid.position - clear.position).norm() < 0.004f) return shape;
  }
  return curled_hand(wide_open);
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
    away.normalize();
    hands_[side] = {
        wrist, just_open({&me.skeleton, side}, felt.shape, wrist, away, *thing.surface()), away};
  }
}

Decision LetGo::operator()(const Me& me) {
  const float elapsed_s = leaving_.tick();
  if (elapsed_s > done_s) return succeed(fmt::format("let go of {}", name_));
  Intent intent{.gaze = place_};
  for (const Side side : sides) {
    if (!hands_[side]) continue;
    auto& [wrist, shape, away] = *hands_[side];
    // If it still holds, she was wrong about how far to open.
    if (me.belief.holding(side) && elapsed_s > opening_s / 2) shape = loosened(shape, 0.01f);
    Reach& reach = intent.hands[side].emplace(Reach{wrist, shape, 0.2f});
    reach.wrist.position += away * (draws_back_m * smoothstep(opening_s, drawn_back_s, elapsed_s));
    if (elapsed_s > drawn_back_s) reach = hand_at_ready(me, side, place_.y());
  }
  return act(intent, fmt::format("letting go of {}", name_));
}

}  // namespace umwelt
