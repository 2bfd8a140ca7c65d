// The games with a thrown ball: `catch`, `throw` and `play_catch`.
#include <fmt/format.h>

#include "actors/mind/behaviours/catching.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/behaviours/throwing.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// Stand with the free hands up. Her eyes are on the thrower's chin, which a throw rises past.
Intent expecting(const Me& me, const Track* thrower) {
  const Transform& ground = me.belief.self().ground;
  Intent intent{
      .gaze = ground * Vec3(0, 0.9f * me.height_m(), -3), .absorption = 1, .warmth = 0.6f};
  if (thrower != nullptr) {
    intent.face = thrower->position;
    intent.gaze = face_of(*thrower) - up() * 0.1f;
  }
  for (const Side side : sides) {
    if (me.belief.self().hands[side].held == EntityId::none)
      intent.hands[side] = hand_expecting(me, side);
  }
  return intent;
}

/// Wait for one throw.
struct Catch {
  std::string thrower;  ///< Empty for anyone.
  float patience_s;
  Search search{thrower};
  Catching catching;
  Stopwatch waited;

  Decision operator()(const Me& me) {
    if (std::optional<Decision> decision = catching(me)) {
      if (decision->status == Status::setback) decision->status = Status::failed;
      return *decision;
    }
    if (waited.tick() > patience_s) return fail("saw nothing thrown");
    if (thrower.empty()) return act(expecting(me, nullptr), "waiting for a throw");
    if (Decision searching = search(me); searching.status != Status::succeeded) return searching;
    return act(expecting(me, me.belief.find(thrower)), phrase("waiting for {} to throw", thrower));
  }
};

/// Go near enough to a point, a thing or a person, and throw what is held.
struct ThrowTo {
  Throwing throwing;
  std::string name;  ///< Empty for a point.
  Vec3 target = Vec3::Zero();
  Search search{name};
  Walk walk;
  bool is_near = false;

  Decision operator()(const Me& me) {
    if (!is_near && !name.empty()) {
      if (Decision searching = search(me); searching.status != Status::succeeded) return searching;
    }
    if (const Track* at = me.belief.find(name)) target = throwing_target(me, *at);
    is_near = is_near || horizontal(target - me.belief.here()).norm() < longest_throw_m - 1;
    if (!is_near) {
      Decision walking = walk(me, {target, longest_throw_m - 1.5f, longest_throw_m},
                              name.empty() ? "the target" : name);
      if (walking.status != Status::succeeded) return walking;
      is_near = true;
    }
    return throwing(me, target);
  }
};

/// Throw a ball back whenever she has it, and fetch it when it falls nearer her than her partner.
struct PlayCatch {
  std::string partner;
  std::string ball;
  float duration_s;

  Search search{partner};
  Catching catching;
  Behaviour turn;
  std::optional<Vec3> place;  ///< Where she plays from.
  Walk walk;
  Stopwatch playing;
  Stopwatch lain;
  Stopwatch unseen;
  int catches = 0;

  Decision operator()(const Me& me) {
    if (!place) place = me.belief.here();
    const bool is_time = playing.tick() > duration_s;
    if (turn) {
      Decision decision = turn(me);
      if (decision.status == Status::running || decision.status == Status::failed) return decision;
      turn = nullptr;
    }
    if (std::optional<Decision> decision = catching(me)) {
      catches += decision->status == Status::succeeded ? 1 : 0;
      if (decision->status == Status::running) return *decision;
    }
    if (is_time) return succeed(fmt::format("made {} catches", catches));
    if (Decision searching = search(me); searching.status != Status::succeeded) return searching;
    return between_throws(me, *me.belief.find(partner));
  }

  Decision between_throws(const Me& me, const Track& other) {
    const Track* thing = me.belief.find(ball);
    if (is_hers_to_fetch(me, other, thing)) {
      turn = pick_up(ball);
      return turn(me);
    }
    if (horizontal(me.belief.here() - *place).norm() > 0.7f || is_returning) {
      Decision walking = walk(me, {*place, 0, 0.5f}, "her place");
      is_returning = walking.status == Status::running;
      if (is_returning) return walking;
      if (walking.status != Status::succeeded) place = me.belief.here();
      walk = {};
    }
    if (!hand_holding(me.belief, ball)) {
      holding.restart();
      return act(expecting(me, &other), phrase("waiting for {} to throw", partner));
    }
    if (!faces_her(me.belief, other) || other.course.is_moving()) holding.restart();
    if (holding.tick() > 0.2f) turn = ThrowTo{Throwing(ball), partner};
    return act({.face = other.position,
                .gaze = face_of(other),
                .hands = HeldTogether(me.belief, *thing).at_ready(me),
                .warmth = 0.6f},
               phrase("waiting for {} to be ready", partner));
  }

  bool is_hers_to_fetch(const Me& me, const Track& other, const Track* thing) {
    constexpr float lying_s = 0.6f;
    constexpr float neglected_s = 12;
    if (thing == nullptr) return unseen.tick() > 3;
    unseen.restart();
    if (hand_holding(me.belief, ball) || is_holding(me.belief, other, *thing) ||
        thing->flight.is_evident()) {
      lain.restart();
      return false;
    }
    const bool is_nearer = horizontal(thing->position - me.belief.here()).norm() <
                           horizontal(thing->position - other.position).norm();
    return lain.tick() > (is_nearer ? lying_s : neglected_s);
  }

  Stopwatch holding;
  bool is_returning = false;
};

Behaviour start_throw(const TaskOrder& order) {
  const auto& what = std::get<std::string>(order.arguments.at("what"));
  const Argument& to = order.arguments.at("to");
  std::optional<float> flight_s;
  if (order.arguments.contains("flight")) flight_s = std::get<float>(order.arguments.at("flight"));
  const Throwing throwing(what, flight_s);
  const Vec3* point = std::get_if<Vec3>(&to);
  return repeat(3, sequence({pick_up(what), point != nullptr
                                                ? ThrowTo{throwing, "", *point}
                                                : ThrowTo{throwing, std::get<std::string>(to)}}));
}

}  // namespace

Task catch_task() {
  return {{"catch", {{"from", a_person, false}, {"seconds", a_duration, false}}},
          [](const TaskOrder& order) -> Behaviour {
            return Catch{argument_or(order, "from", std::string()),
                         argument_or(order, "seconds", 30.0f)};
          }};
}

Task throw_task() {
  return {
      {"throw",
       {{"what", a_thing}, {"to", a_person | a_thing | a_point}, {"flight", a_duration, false}}},
      start_throw};
}

Task play_catch_task() {
  return {{"play_catch", {{"with", a_person}, {"ball", a_thing}, {"seconds", a_duration, false}}},
          [](const TaskOrder& order) -> Behaviour {
            return PlayCatch{std::get<std::string>(order.arguments.at("with")),
                             std::get<std::string>(order.arguments.at("ball")),
                             argument_or(order, "seconds", 60.0f)};
          }};
}

}  // namespace umwelt
