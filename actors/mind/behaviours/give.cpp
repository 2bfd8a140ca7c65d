#include "actors/mind/behaviours/give.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/let_go.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

/// Between two people who hand something over.
constexpr float giving_distance_m = 1.1f;
/// Until then what she feels is the thing's own inertia.
constexpr float holding_out_s = 0.7f;
constexpr float taken_n = 3;

struct Give {
  std::string thing;
  std::string person;
  float patience_s;
  Walk walk;
  std::optional<float> yaw_rad;  ///< In which it is held out, once she has arrived.
  float height_m = 0;
  Stopwatch offering;
  Stopwatch waiting;
  Stopwatch pulled;
  float weight_n = 0;
  std::optional<LetGo> let_go;

  Decision operator()(const Me& me) {
    const Track& taker = *me.belief.find(person);
    note_offering(me);
    Intent intent{.face = taker.position, .gaze = face_of(taker), .warmth = 0.8f};
    if (let_go) {
      Decision leaving = (*let_go)(me);
      intent.hands = leaving.intent.hands;
      if (leaving.status == Status::running) return act(intent, leaving.reason);
      return succeed(fmt::format("gave {} to {}", thing, person));
    }
    const std::optional<Side> side = hand_holding(me.belief, thing);
    if (!side) return setback(fmt::format("lost hold of {}", thing));
    if (offering.seconds() < holding_out_s)
      weight_n = mix(weight_n, -load_n(me).y(), ease_per_tick(0.4f));
    if (Decision walking = face_them(me, taker); walking.status != Status::succeeded)
      return walking;

    const Track& held = *me.belief.find(thing);
    if (offering.tick() > holding_out_s && is_taken(me, taker, held)) let_go.emplace(me, held);
    if (waiting.tick() > patience_s) return fail(fmt::format("{} did not take {}", person, thing));
    // A glance at the thing says what she means, and shows her their hand coming.
    const float phase_s = std::fmod(offering.seconds(), 2.6f);
    if (phase_s > 0.9f && phase_s < 1.5f) intent.gaze = held.position;
    intent.face = me.belief.here() + heading(*yaw_rad);
    intent.hands[*side] = hold_out(me, *side, *yaw_rad, height_m);
    return act(intent, phrase("offering {} to {}", thing, person));
  }

  Decision face_them(const Me& me, const Track& taker) {
    const Vec3 toward = horizontal(taker.position - me.belief.here());
    // Someone who has come close is busy taking it, from whatever side.
    const bool aside = yaw_rad && std::abs(wrap_angle(yaw_of(toward) - *yaw_rad)) > radians(50);
    if (yaw_rad && toward.norm() > (aside ? 1.05f : 2)) {
      yaw_rad.reset();
      offering.restart();
      walk = {};
    }
    if (yaw_rad) return succeed("faces them");
    Decision walking = walk(me, {taker.position, giving_distance_m, 1.5f}, person, face_of(taker));
    if (walking.status == Status::succeeded) yaw_rad = yaw_of(toward);
    // Lower for someone who is small or seated.
    const float eyes_m = face_of(taker).y() - me.belief.here().y();
    height_m =
        std::max(0.7f * std::min(eyes_m, 1.6f * me.skeleton.scale), 0.88f * me.skeleton.scale);
    return walking;
  }

  [[nodiscard]] Vec3 load_n(const Me& me) const {
    Vec3 sum_n = Vec3::Zero();
    for (const FeltHand& hand : me.belief.self().hands) {
      if (hand.held == me.belief.find(thing)->seems()) sum_n += hand.load_n;
    }
    return sum_n;
  }

  /// A knock or a push toward her is no grip. With no hand seen there, she wants to be surer.
  bool is_taken(const Me& me, const Track& taker, const Track& held) {
    const Vec3 extra_n = load_n(me) + up() * weight_n;
    const float drawn_n = std::max(extra_n.dot(heading(*yaw_rad)), extra_n.y());
    if (drawn_n < taken_n + 0.15f * weight_n) pulled.restart();
    return pulled.tick() > (is_holding(me.belief, taker, held) ? 0.1f : 0.3f);
  }
};

}  // namespace

Behaviour give(const std::string& thing, const std::string& person, float patience_s) {
  return priority(Search(person), Give{thing, person, patience_s});
}

}  // namespace umwelt
