#include "actors/mind/sparring/threat.hpp"

#include <utility>

#include "perception/gestures/seen_gestures.hpp"

namespace umwelt {
namespace {

constexpr float drawn_m = 0.045f;
constexpr float dipped_m = 0.06f;
constexpr float lifted_m = 0.3f;
/// A guard that has moved for this long is taken to be their new one.
constexpr float settling_s = 0.5f;

}  // namespace

std::optional<Threat> WindUps::watch(const Me& me, const Track& person) {
  const Tick seen_at = person.sensed_at;
  const auto head = person.joint_seen(Joint::head, seen_at);
  if (seen_at <= last_seen_ || !head) return std::nullopt;
  const float since_s = static_cast<float>(seen_at - std::exchange(last_seen_, seen_at)) * tick_s;
  const Transform facing{head->position, about_y(yaw_of(me.belief.here() - person.position))};

  std::optional<Threat> threat;
  for (const Side side : sides) {
    if (const auto by_hand = watch_hand(person, side, facing, since_s)) threat = by_hand;
    const auto foot = person.joint_seen(joint(side, Limb::foot), seen_at);
    const bool is_up = foot && foot->position.y() - person.position.y() > lifted_m;
    if (!std::exchange(foot_is_up_[side], is_up) && is_up)
      threat = {person.id, Strike::kick, side, seen_at};
  }
  const std::optional<SeenStrike> cue = me.belief.gestures().strike_by(person.id);
  // A step toward her is no blow, however fast the fists come with it.
  const bool has_left_guard =
      cue && (cue->strike == Strike::kick ? foot_is_up_[cue->side] : hands_[cue->side].is_out);
  if (has_left_guard && std::exchange(last_cue_, cue->cued_at) != cue->cued_at)
    threat = {person.id, cue->strike, cue->side, seen_at, true};
  const float dip_m = usual_head_y_.value_or(head->position.y()) - head->position.y();
  usual_head_y_ = head->position.y() + dip_m * std::exp(-since_s / settling_s);
  if (threat) threat->is_low = dip_m > dipped_m && threat->strike != Strike::uppercut;
  return threat;
}

std::optional<Threat> WindUps::watch_hand(const Track& person, Side side, const Transform& head,
                                          float since_s) {
  const auto wrist = person.joint_seen(joint(side, Limb::hand), person.sensed_at);
  if (!wrist) return std::nullopt;
  Hand& hand = hands_[side];
  const Vec3 place = head.inverse() * wrist->position;
  const Vec3 off = place - hand.usual.value_or(place);
  // A punch that is out says nothing of where the guard is.
  const bool is_thrown = off.z() < -2 * drawn_m;
  hand.usual = place - off * std::exp(-since_s / (is_thrown ? 6 * settling_s : settling_s));

  const Vec3 drawn(std::max(off.x() * sign(side), 0.0f), std::max(-off.y(), 0.0f),
                   std::max(off.z(), 0.0f));
  const bool is_out = drawn.norm() > (hand.is_out ? drawn_m / 2 : drawn_m);
  if (std::exchange(hand.is_out, is_out || is_thrown) || !is_out) return std::nullopt;
  Strike strike = Strike::straight;
  if (drawn.x() > 1.2f * std::max(drawn.y(), drawn.z())) strike = Strike::hook;
  if (drawn.y() > 1.5f * std::max(drawn.x(), drawn.z())) strike = Strike::uppercut;
  return Threat{person.id, strike, side, person.sensed_at};
}

}  // namespace umwelt
