#include <fmt/format.h>

#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/sparring/defence.hpp"
#include "actors/mind/sparring/offence.hpp"
#include "actors/mind/sparring/ring_craft.hpp"
#include "actors/mind/task.hpp"
#include "perception/gestures/seen_gestures.hpp"

namespace umwelt {
namespace {

constexpr float greeting_m = 1.6f;
constexpr float bowing_s = 1.6f;
constexpr float patience_s = 60;
constexpr float dropped_s = 2;
/// At the start of a round, they have this long to raise their hands.
constexpr float squaring_up_s = 6;
/// Someone who has been down is given this long to find their guard.
constexpr Tick grace = Tick{3} * ticks_per_second;
constexpr float lost_s = 10;
/// With the usual eyes, 60 glances a second.
constexpr float alertness = 4;

bool has_shown(const Me& me, const Track& person, std::string_view gesture, Tick since) {
  const std::optional<Tick> shown_at = me.belief.gestures().last_shown(person.id, gesture);
  return shown_at && *shown_at >= since;
}

bool has_hands_down(const Track& person) {
  const float hanging_y = mix(person.position.y(), face_of(person).y(), 0.62f);
  return std::ranges::all_of(sides, [&](Side side) {
    // Raised hands would be before their chest, where she is looking.
    const auto wrist = person.joint_seen(joint(side, Limb::hand), person.sensed_at - 20);
    return !wrist || wrist->position.y() < hanging_y;
  });
}

Intent facing(const Track& person) {
  return {.face = person.position, .gaze = face_of(person), .absorption = 1};
}

Intent bowing(const Track& person, float elapsed_s) {
  Intent intent = facing(person);
  if (elapsed_s > 0.3f && elapsed_s < 0.65f * bowing_s) intent.poise = {.bow_rad = radians(35)};
  intent.warmth = 0.5f;
  return intent;
}

/// Walk up to someone and bow, and then wait with the guard up for them to accept.
struct Challenge {
  std::string name;
  Walk walk;
  Stopwatch waiting;
  std::optional<Tick> began;

  Decision operator()(const Me& me) {
    const Track& person = *me.belief.find(name);
    began = began.value_or(me.belief.now());
    const bool accepts = has_shown(me, person, "bow", *began) ||
                         has_shown(me, person, "guard", *began) ||
                         me.belief.gestures().strike_by(person.id);
    if (waiting.seconds() == 0 && (person.position - me.belief.here()).norm() > greeting_m + 0.5f) {
      Decision walking =
          walk(me, {person.position, greeting_m, greeting_m + 0.4f}, name, face_of(person));
      if (walking.status != Status::succeeded) return walking;
    }
    // There is no bowing to someone whose fists are already up.
    const bool is_ready = has_shown(me, person, "guard", me.belief.now() - ticks_per_second / 2);
    if (waiting.tick() < bowing_s && !is_ready)
      return act(bowing(person, waiting.seconds()), phrase("bowing to {}", name));
    if (accepts) return succeed(fmt::format("{} accepts", name));
    if (waiting.seconds() > patience_s)
      return fail(fmt::format("{} neither bowed nor raised a guard", name));
    Intent intent = facing(person);
    intent.fighting = {.opponent = person.position, .guard = 0.8f};
    intent.alertness = alertness;
    return act(intent, phrase("waiting for {} to bow or raise a guard", name));
  }
};

/// Box rounds with rests between, until the last ends or the other stops it.
struct Rounds {
  std::string name;
  int rounds;
  float round_s;
  float rest_s;
  Offence offence;

  Defence defence;
  RingCraft ring_craft;
  std::optional<Random> random;
  Tick began = 0;
  Tick last_down = -grace;
  float standing_m = 0;  ///< The height of their face.
  Stopwatch hands_down;
  Stopwatch parting;
  std::string ending;

  Decision operator()(const Me& me) {
    const Tick now = me.belief.now();
    if (!random) {
      began = now;
      random.emplace(Hash().add(me.belief.self().pose[Joint::head]).value(), name);
    }
    const Track* opponent = me.belief.find(name);
    if (opponent == nullptr || static_cast<float>(now - opponent->sensed_at) * tick_s > lost_s)
      return fail(fmt::format("lost sight of {}", name));
    const float elapsed_s = static_cast<float>(now - began) * tick_s;
    const int round = 1 + static_cast<int>(elapsed_s / (round_s + rest_s));
    const float into_s = std::fmod(elapsed_s, round_s + rest_s);
    const bool resting = into_s >= round_s;
    if (ending.empty()) ending = reason_to_end(me, *opponent, round + (resting ? 1 : 0), into_s);
    if (!ending.empty()) {
      const float since_s = parting.tick() - 0.8f;
      return since_s < bowing_s ? act(bowing(*opponent, since_s), ending) : succeed(ending);
    }

    Decision decision = resting ? rest(me, *opponent) : box(me, *opponent);
    decision.intent.bout = {opponent->id, round, rounds,
                            (resting ? round_s + rest_s : round_s) - into_s, resting};
    return decision;
  }

  std::string reason_to_end(const Me& me, const Track& opponent, int round, float into_s) {
    const Tick now = me.belief.now();
    const float face_m = face_of(opponent).y() - opponent.position.y();
    standing_m = std::max(standing_m, face_m);
    if (face_m < 0.55f * standing_m || me.belief.self().balance >= Balance::down) last_down = now;
    if (into_s >= round_s || now - last_down < grace || !has_hands_down(opponent))
      hands_down.restart();
    if (round > rounds) return fmt::format("went the distance with {}", name);
    if (has_shown(me, opponent, "stop", began)) return fmt::format("{} signed to stop", name);
    if (is_in_sight(me.belief, opponent) && hands_down.tick() > dropped_s && into_s > squaring_up_s)
      return fmt::format("{} dropped their hands", name);
    return {};
  }

  Decision box(const Me& me, const Track& opponent) {
    const bool is_down = me.belief.now() - last_down < grace;
    const bool holds_off = is_down || is_at_the_edge(me, opponent) || hands_down.seconds() > 0.5f;
    const std::optional<Box> ring = ring_for(me, opponent);
    Fighting fighting{.opponent = opponent.position};
    using enum Offence::Chance;
    offence.step(me, opponent, holds_off ? none : (defence.doing().empty() ? open : under_attack),
                 *random, fighting);
    fighting.velocity_mps =
        ring_craft.step(me, opponent, is_down ? greeting_m : offence.range_m(me), *random);
    // They follow her, so she leads them back to the middle.
    if (ring && is_at_the_edge(me, opponent)) {
      const Vec3 inward = horizontal(ring->center() - opponent.position).normalized();
      fighting.velocity_mps = clamp_length(
          2 * horizontal(opponent.position + inward * greeting_m - me.belief.here()), 0.8f);
    }
    Fighting defending = fighting;
    defence.step(me, opponent.id, *random, defending);
    if (defence.has_just_answered()) offence.counter(*random);
    // Whoever is throwing a blow has only her other hand to spare.
    if (fighting.attack) {
      const Side spare = other(fighting.attack->side);
      fighting.covers[spare] = defending.covers[spare];
    } else {
      fighting = defending;
    }
    fighting.velocity_mps = kept_clear(me, ring, fighting.velocity_mps);

    Phrase reason = offence.doing();
    if (reason.empty()) reason = defence.doing();
    if (reason.empty()) reason = phrase("{} {}", holds_off ? "holding off from" : "circling", name);
    // On the chest, so as to see shoulders and hands alike.
    return act({.gaze = face_of(opponent) - up() * 0.22f,
                .absorption = 1,
                .fighting = fighting,
                .alertness = alertness},
               reason);
  }

  Decision rest(const Me& me, const Track& opponent) {
    offence.rest();
    Intent intent = facing(opponent);
    intent.warmth = 0.4f;
    const Vec3 back =
        kept_clear(me, ring_for(me, opponent),
                   horizontal(me.belief.here() - opponent.position).normalized() * 0.6f);
    if ((opponent.position - me.belief.here()).norm() < 1.3f && back.norm() > 0.2f)
      intent.fighting = {.opponent = opponent.position, .velocity_mps = back, .guard = 0.3f};
    return act(intent, "resting between rounds");
  }
};

Behaviour start_spar(const TaskOrder& order) {
  const auto& name = std::get<std::string>(order.arguments.at("with"));
  const Temperament usual;
  const Temperament temperament{argument_or(order, "aggression", usual.aggression),
                                argument_or(order, "feints", usual.feints),
                                argument_or(order, "kicks", usual.kicks),
                                argument_or(order, "wind_up", usual.wind_up_s)};
  return sequence({priority(Search(name), Challenge{name}),
                   Rounds{name, static_cast<int>(argument_or(order, "rounds", 3.0f)),
                          std::max(argument_or(order, "seconds", 30.0f), tick_s),
                          argument_or(order, "rest", 6.0f), Offence(temperament)}});
}

}  // namespace

Task spar_task() {
  return {{"spar",
           {{"with", a_person},
            {"rounds", a_count, false},
            {"seconds", a_duration, false},
            {"rest", a_duration, false},
            {"aggression", a_share, false},
            {"feints", a_share, false},
            {"kicks", a_share, false},
            {"wind_up", a_duration, false}}},
          start_spar};
}

}  // namespace umwelt
