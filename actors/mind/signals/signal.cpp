#include "actors/mind/signals/signal.hpp"

#include <fmt/format.h>

#include "actors/mind/manners.hpp"
#include "body/limb_ik.hpp"
#include "perception/gestures/hand_sign.hpp"

namespace umwelt {
namespace {

constexpr float usual_s = 2;
constexpr float swinging_s = 2.8f;
constexpr float raising_s = 0.55f;
/// She turns first, but not for longer than this.
constexpr float longest_turn_s = 1.5f;

/// Vectors are outward, up and forward for the hand's side.
struct HandPlace {
  Vec3 wrist;  ///< From the shoulder, in arm lengths.
  Vec3 along;
  Vec3 palm;
  HandShape shape;
};

Vec3 shoulder_of(const Me& me, Side side) {
  return me.belief.self().ground * me.skeleton.rest[joint(side, Limb::upper_arm)].position;
}

Reach reach_for(const Me& me, Side side, const HandPlace& place, float settle_s) {
  const auto in_world = [&](const Vec3& own) -> Vec3 {
    return me.belief.self().ground.rotation * Vec3(sign(side) * own.x(), own.y(), -own.z());
  };
  return {{shoulder_of(me, side) + in_world(place.wrist) * arm_length_m(me.skeleton),
           look_along(in_world(place.along), -in_world(place.palm))},
          place.shape,
          settle_s};
}

/// `swing` goes from -1 to 1 and back.
HandPlace place_for(std::string_view name, float swing) {
  const HandShape easy_open = mix(HandShape{}, relaxed_hand(), 0.15f);
  if (name == "wave") {
    return {
        {0.38f + 0.17f * swing, 0.2f, 0.42f}, {0.1f + 0.4f * swing, 1, 0.1f}, {0, 0, 1}, easy_open};
  }
  if (name == "beckon") {
    return {Vec3(0.02f, -0.2f, 0.56f) + Vec3(0, 0.09f, -0.1f) * swing,
            {0, 0.75f + 0.55f * swing, 0.5f - 0.55f * swing},
            {-0.15f, 1, -1},
            mix(easy_open, curled_hand(0.45f), 0.5f + 0.5f * swing)};
  }
  if (name == "stop")
    return {{0.05f, 0.06f, 0.76f}, {0, 1, 0.12f}, {0, 0, 1}, shape_of(HandSign::open)};
  if (name == "offer") return {{0, -0.48f, 0.7f}, {0, 0, 1}, {-0.4f, 1, 0}, easy_open};
  if (name == "guard")
    return {{-0.06f, -0.02f, 0.44f}, {-0.1f, 1, 0.4f}, {-1, 0, -0.3f}, shape_of(HandSign::fist)};
  if (name == "victory")
    return {{0.2f, 0.05f, 0.48f}, up(), {0, 0, 1}, shape_of(HandSign::victory)};
  return {{0, -0.3f, 0.62f}, {-0.25f, 0.15f, 1}, {-1, 0, 0}, shape_of(HandSign::thumbs_up)};
}

Reach point_at(const Me& me, Side side, const Vec3& target) {
  const Vec3 shoulder = shoulder_of(me, side);
  const Vec3 way = (target - shoulder).normalized();
  const Vec3 outward = me.belief.self().ground.rotation * Vec3(sign(side), 0, 0);
  return {{shoulder + way * (1.02f * arm_length_m(me.skeleton)),
           look_along(way, up() + 0.7f * outward)},
          shape_of(HandSign::point),
          raising_s};
}

struct Signal {
  SignalOrder order;
  Stopwatch turning;
  Stopwatch making;

  Decision operator()(const Me& me) {
    const Transform& ground = me.belief.self().ground;
    if (const Track* track = me.belief.find(order.toward)) order.point = focus_of(*track);
    if (!order.point) order.point = ground * Vec3(0, 0.9f * me.height_m(), -3);
    Intent intent{.face = order.point, .gaze = order.point, .absorption = 0.9f, .warmth = 0.8f};
    const Phrase reason = phrase("making a gesture: {}", order.name);
    const bool is_aside = std::abs(yaw_of(ground.inverse() * *order.point)) > radians(40);
    if (making.seconds() == 0 && is_aside && turning.tick() < longest_turn_s)
      return act(intent, reason);

    const bool swings = order.name == "wave" || order.name == "beckon";
    const float duration_s = order.seconds.value_or(swings ? swinging_s : usual_s);
    if (making.tick() > duration_s) return succeed(fmt::format("made a gesture: {}", order.name));
    if (order.name == "bow") {
      bow(me, making.seconds() / duration_s, intent);
    } else if (!use_hands(me, swings, intent)) {
      return fail("has no hand free");
    }
    return act(intent, reason);
  }

  /// The eyes go down with the head.
  static void bow(const Me& me, float share, Intent& intent) {
    const float depth = smoothstep(0, 0.35f, share) - smoothstep(0.55f, 0.88f, share);
    intent.poise = Poise{.bow_rad = radians(42) * depth};
    intent.gaze = mix(*intent.gaze, me.belief.self().ground * Vec3(0, 0, -1.4f), depth);
  }

  bool use_hands(const Me& me, bool swings, Intent& intent) const {
    const float since_raised_s = std::max(making.seconds() - raising_s, 0.0f);
    const float swing = std::sin(2 * pi * (order.name == "wave" ? 1.9f : 1.5f) * since_raised_s);
    const float settle_s =
        swings ? mix(raising_s, 0.16f, smoothstep(0, 0.2f, since_raised_s)) : raising_s;
    if (order.name == "stop" || order.name == "guard") intent.warmth = 0;
    for (const Side side : {right, left}) {
      if (me.belief.holding(side)) continue;
      intent.hands[side] = order.name == "point"
                               ? point_at(me, side, *order.point)
                               : reach_for(me, side, place_for(order.name, swing), settle_s);
      if (order.name != "guard") break;
    }
    return intent.hands[left] || intent.hands[right];
  }
};

}  // namespace

const std::vector<std::string_view>& signal_names() {
  static const std::vector<std::string_view> names{"wave",  "beckon", "point",     "bow",    "stop",
                                                   "guard", "offer",  "thumbs_up", "victory"};
  return names;
}

Behaviour make_signal(const SignalOrder& order) { return Signal{order}; }

}  // namespace umwelt
