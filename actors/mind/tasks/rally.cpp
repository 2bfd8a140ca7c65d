#include <fmt/format.h>

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"
#include "actors/mind/tennis/racket.hpp"
#include "actors/mind/tennis/serve.hpp"

namespace umwelt {
namespace {

constexpr float recovering_mps = 1.2f;
/// From further than this, she turns and walks back to her place.
constexpr float few_steps_m = 2.2f;
constexpr float slow_ball_mps = 0.7f;
/// She looks for a ball that she has not seen for this long: sooner if it was on her side.
constexpr float missing_here_s = 4;
constexpr float missing_anywhere_s = 25;
/// After her last stroke, she watches it for this long.
constexpr Tick seeing_it_out = Tick{3} * ticks_per_second;

/// Keep the ball going over the net. When it dies on her side, fetch it and serve.
struct Rally {
  std::string partner;
  std::string ball;
  std::string racket;
  std::string net;
  float seconds = 0;
  Player player;

  Behaviour take_racket;
  Behaviour find_net = make_out(net);
  std::optional<Vec3> her_side;
  std::optional<RacketHand> hand;
  Stopwatch playing;
  Serve serve;
  Behaviour fetching;
  std::optional<Walk> walking_back;
  Tick ball_sensed_at = 0;
  bool ball_was_hers = false;

  Decision operator()(const Me& me) {
    if (!her_side) her_side = me.belief.here();
    if (Decision preparing = prepare(me); preparing.status != Status::succeeded) return preparing;
    const Game game{*hand, court_of(*me.belief.find(net)->form, *her_side), me.belief.find(partner),
                    me.belief.find(ball)};
    note_ball(me, game);
    Decision decision = go_on(me, game);
    serve.let_it_fall(me, game, decision.intent);
    std::optional<Reach>& racket_hand = decision.intent.hands[hand->side];
    if (!racket_hand) racket_hand = racket_aside(me, *hand);
    return decision;
  }

  Decision prepare(const Me& me) {
    if (!hand || !me.belief.holding(hand->side)) {
      hand.reset();
      if (!take_racket)
        take_racket = repeat(4, priority(make_out(racket), Take(racket, handle_of_racket)));
      if (Decision taking = take_racket(me); taking.status != Status::succeeded) return taking;
      take_racket = nullptr;
      const Side side = *hand_holding(me.belief, racket);
      hand = {side, wrist_from_head(me.belief, side)};
      ball_sensed_at = me.belief.now();
    }
    Decision finding = find_net(me);
    finding.intent.hands[hand->side] = racket_ready(me, *hand);
    return finding;
  }

  void note_ball(const Me& me, const Game& game) {
    if (game.ball == nullptr) return;
    ball_sensed_at = std::max(ball_sensed_at, game.ball->sensed_at);
    // She takes it that her partner will send back what is on its way to them.
    ball_was_hers = game.court.depth_m(game.ball->position) > 0 &&
                    player.since_stroke(me.belief.now()) > ticks_per_second;
  }

  Decision go_on(const Me& me, const Game& game) {
    const Tick since_stroke = player.since_stroke(me.belief.now());
    const bool time_is_up = playing.tick() > seconds;
    if (time_is_up && since_stroke > seeing_it_out)
      return succeed(fmt::format("has played with {}", partner));
    if (!time_is_up || since_stroke < follow_through) {
      if (std::optional<Decision> stroke = player.play_ball(me, game)) {
        fetching = nullptr;
        walking_back.reset();
        return *stroke;
      }
    }
    if (time_is_up) return wait(me, game);
    if (std::optional<Decision> getting = get_ball(me, game)) return *getting;
    if (std::optional<Decision> returning = walk_back(me, game)) return *returning;
    if (hand_holding(me.belief, ball)) return serve(me, game, player);
    return wait(me, game);
  }

  /// Nothing unless the ball is for her to pick up or look for.
  std::optional<Decision> get_ball(const Me& me, const Game& game) {
    const Tick now = me.belief.now();
    const float unsensed_s = static_cast<float>(now - ball_sensed_at) * tick_s;
    const bool theirs = game.ball != nullptr && !ball_was_hers && unsensed_s < missing_anywhere_s;
    if (theirs) fetching = nullptr;
    if (!fetching && !hand_holding(me.belief, ball)) {
      const bool dead = game.ball != nullptr && ball_was_hers && !game.ball->flight.is_evident() &&
                        game.ball->velocity_mps.norm() < slow_ball_mps &&
                        !game.ball->flight.covers(now);
      if (unsensed_s > missing_anywhere_s) {
        fetching = Search(ball, ball_sensed_at + 1);
      } else if (dead || (ball_was_hers && unsensed_s > missing_here_s)) {
        fetching = pick_up(ball);
      }
    }
    if (!fetching) return std::nullopt;
    Decision decision = fetching(me);
    if (decision.status == Status::running || decision.status == Status::failed) return decision;
    fetching = nullptr;
    walking_back.emplace();
    return std::nullopt;
  }

  std::optional<Decision> walk_back(const Me& me, const Game& game) {
    const Vec3 home = game.court.home();
    if (!walking_back && (home - me.belief.here()).norm() > few_steps_m) walking_back.emplace();
    if (!walking_back) return std::nullopt;
    Decision decision = (*walking_back)(me, {home, 0, 0.5f}, "her place on the court");
    if (decision.status != Status::succeeded) return decision;
    walking_back.reset();
    return std::nullopt;
  }

  [[nodiscard]] Decision wait(const Me& me, const Game& game) const {
    const Vec3 far_end = game.far_end();
    Intent intent = stand_ready(me, game.hand, far_end);
    if ((game.court.home() - me.belief.here()).norm() > 0.25f)
      intent.stride = dash_to(me, game.court.home(), recovering_mps);
    intent.gaze = player.eye_on_ball(me, game).value_or(far_end + up() * 1.3f);
    if (ball_was_hers && game.ball != nullptr && !game.ball->flight.covers(me.belief.now())) {
      intent.face = intent.gaze = game.ball->position;
    }
    return act(intent, phrase("waiting for {}", ball));
  }
};

Behaviour start_rally(const TaskOrder& order) {
  const auto name = [&](const char* key) { return std::get<std::string>(order.arguments.at(key)); };
  const ShotChoice usual;
  const ShotChoice choice{
      argument_or<std::string>(order, "forehand", "right") == "left" ? left : right,
      argument_or(order, "backhands", usual.backhands), argument_or(order, "wide", usual.wide_m)};
  return
      [rally = Rally{name("with"), name("ball"), name("racket"), name("net"),
                     argument_or(order, "seconds", 60.0f), Player(choice)}](const Me& me) mutable {
        Decision decision = rally(me);
        decision.intent.absorption = 1;
        return decision;
      };
}

}  // namespace

Task rally_task() {
  return {{"rally",
           {{"with", a_person},
            {"ball", a_thing},
            {"racket", a_thing},
            {"net", a_thing},
            {"seconds", a_duration, false},
            {"forehand", a_word, false, {"left", "right"}},
            {"backhands", a_share, false},
            {"wide", a_length, false}}},
          start_rally};
}

}  // namespace umwelt
