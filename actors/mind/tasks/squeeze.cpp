#include <fmt/format.h>

#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

constexpr float raising_s = 1.2f;
constexpr float one_squeeze_s = 1.6f;
/// Between squeezes, her fingers press on by this share of the way to a fist.
constexpr float light_effort = 0.08f;

float felt_force_n(const FeltHand& hand) {
  float sum_n = 0;
  for (const SensorContact& touch : hand.touches) sum_n += touch.force_n;
  return sum_n;
}

/// Before her chest, with the palm turned up for her to see.
Transform held_up(const Me& me, Side side) {
  const Transform local{Vec3(sign(side) * 0.15f, 1.1f, -0.27f) * me.skeleton.scale,
                        about_y(sign(side) * radians(25)) * about_x(radians(15)) *
                            about_z(-sign(side) * radians(135))};
  return me.belief.self().ground * local;
}

/// Hold a thing up, look at it, and tighten and ease the hand on it in turn.
struct Squeeze {
  std::string what;
  float duration_s;
  Stopwatch watch;
  float most_n = 0;

  Decision operator()(const Me& me) {
    const std::optional<Side> side = hand_holding(me.belief, what);
    if (!side) return setback(fmt::format("{} slipped away", what));
    const FeltHand& hand = me.belief.self().hands[*side];
    most_n = std::max(most_n, felt_force_n(hand));
    const float since_s = watch.tick() - raising_s;
    if (since_s > duration_s) {
      return succeed(most_n > 0 ? fmt::format("{} pushed back with {:.0f} N", what, most_n)
                                : fmt::format("{} does not give", what));
    }
    const float swing = since_s < 0 ? 1 : std::cos(2 * pi * since_s / one_squeeze_s);
    const float effort = mix(light_effort, 1, smoothstep(0.7f, -0.7f, swing));
    Intent intent{.gaze = me.belief.find(what)->position};
    intent.hands[*side] = {held_up(me, *side), mix(hand.shape, curled_hand(1), effort), 0.8f};
    if (holds_with_both(me.belief)) {
      const Reach first = carry(me, right);
      intent.hands = {other_hand_following(me.belief, right, first), first};
      // Fingers that eased off as they sprang back would be taken to have let go.
      intent.hands[left]->shape = intent.hands[right]->shape =
          curled_hand(mix(0.3f, 0.55f, effort));
    }
    return act(intent, phrase("squeezing {}", what));
  }
};

Behaviour start_squeeze(const TaskOrder& order) {
  const auto& what = std::get<std::string>(order.arguments.at("what"));
  const float duration_s = argument_or(order, "seconds", 3 * one_squeeze_s);
  return repeat(3, sequence({pick_up(what), Squeeze{what, duration_s}}));
}

}  // namespace

Task squeeze_task() {
  return {{"squeeze", {{"what", a_thing}, {"seconds", a_duration, false}}}, start_squeeze};
}

}  // namespace umwelt
