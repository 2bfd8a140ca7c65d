#include "actors/mind/tennis/player.hpp"

#include <utility>

namespace umwelt {
namespace {

constexpr float coming_mps = 1.5f;
/// A ball is best met this far to the side, and this far in front.
constexpr float beside_m = 0.65f;
constexpr float in_front_m = 0.3f;
constexpr Tick feeding = ticks_per_second * 5 / 4;

std::size_t index_of(Wing wing) { return static_cast<std::size_t>(wing); }

Vec3 hoped_for(const Stroke& stroke, Tick tick) {
  const float after_s = seconds_in(tick - stroke.tick);
  return stroke.ball + (stroke.launch_mps + falling_mps2() * (after_s / 2)) * after_s;
}

const Flight* flight_of(const Me& me, const Game& game) {
  return game.ball != nullptr && game.ball->flight.covers(me.belief.now()) ? &game.ball->flight
                                                                           : nullptr;
}

/// Beside her partner, and a little toward the middle of their half.
Vec3 target_of(const Game& game, float aside_m) {
  const Court& court = game.court;
  const Vec3 partner = game.far_end();
  const float most_m = 0.6f * court.half_width_m;
  const float depth_m = mix(-court.depth_m(partner), court.depth_m(court.home()), 0.4f);
  return court.at(std::clamp(0.6f * court.aside_m(partner) - aside_m, -most_m, most_m),
                  in_front_m - depth_m);
}

}  // namespace

Vec3 Game::far_end() const {
  return partner != nullptr && court.depth_m(partner->position) < 0
             ? partner->position
             : court.at(0, -court.depth_m(court.home()));
}

std::optional<Decision> Player::play_ball(const Me& me, const Game& game) {
  const Tick now = me.belief.now();
  if (next_ && next_->tick <= now) {
    last_ = std::exchange(next_, std::nullopt);
    has_learnt_ = false;
    fed_at_.reset();
    lands_at_.reset();
    const bool to_forehand =
        Random(static_cast<std::uint64_t>(now), "aim").uniform() < 1 - choice_.backhands;
    aim_aside_m_ = sign(to_forehand ? choice_.forehand : other(choice_.forehand)) *
                   (beside_m + choice_.wide_m);
  }
  learn(me, game);
  const bool finishing = last_ && now - last_->tick < follow_through;
  if (!finishing) plan(me, game);
  if (!finishing && !next_) return std::nullopt;

  const Stroke& stroke = finishing ? *last_ : *next_;
  const char* doing = stroke.tick - now > forward_swing ? "getting ready for" : "playing";
  Intent intent = play(me, game.hand, stroke);
  intent.gaze = eye_on_ball(me, game).value_or(stroke.ball);
  return act(intent,
             phrase("{} a {}", doing, stroke.wing == Wing::forehand ? "forehand" : "backhand"));
}

bool Player::is_coming(const Me& me, const Game& game) const {
  const Flight* flight = flight_of(me, game);
  if (flight == nullptr) return false;
  if (fed_at_ && me.belief.now() - *fed_at_ < feeding) return true;
  const Flight::Moment& seen = flight->at(flight->seen_at());
  return seen.velocity_mps.dot(game.court.across) < -coming_mps &&
         (next_ || game.court.depth_m(seen.position) < game.court.depth_m(me.belief.here())) &&
         (!last_ || flight->began() > last_->tick);
}

void Player::plan(const Me& me, const Game& game) {
  // A stroke that is nearly due goes ahead, whatever has become of her sight of the ball.
  const bool committed = next_ && next_->tick - me.belief.now() < 2 * forward_swing;
  const Vec3 target = target_of(game, aim_aside_m_);
  std::optional<Stroke> stroke;
  if (is_coming(me, game)) {
    stroke = intercept(me, game.hand, game.court,
                       {game.ball->flight, earlier_bounces(game), target}, next_);
  }
  if (!stroke) {
    if (!committed) next_.reset();
    return;
  }
  const Flight::Moment& ball = game.ball->flight.at(stroke->tick);
  stroke->launch_mps = gentle_shot(game.court, stroke->ball, target);
  const Vec3 fault_mps = about_y(yaw_of(stroke->launch_mps)) * fault_mps_[index_of(stroke->wing)];
  stroke->impact = impact_for(ball.velocity_mps, ball.bounces + earlier_bounces(game) > 0,
                              stroke->launch_mps - fault_mps);
  next_ = stroke;
}

int Player::earlier_bounces(const Game& game) {
  // A bounce that surprised her has started a new flight, which knows nothing of it.
  constexpr Tick slack = 4;
  const Flight& flight = game.ball->flight;
  if (lands_at_ && flight.began() > *lands_at_ - slack &&
      flight.began() < *lands_at_ + ticks_per_second) {
    return 1;
  }
  for (Tick tick = flight.seen_at(); tick < flight.ends(); ++tick) {
    if (flight.at(tick).bounces == 0 && flight.at(tick + 1).bounces == 1) lands_at_ = tick;
  }
  return 0;
}

void Player::learn(const Me& me, const Game& game) {
  constexpr float rate = 0.35f;
  constexpr float mishit_mps = 2;
  const Flight* flight = flight_of(me, game);
  if (has_learnt_ || flight == nullptr || flight->seen_at() - last_->tick < ticks_per_second / 2)
    return;
  has_learnt_ = true;
  const Flight::Moment& seen = flight->at(flight->seen_at());
  if (!flight->is_evident() || seen.bounces > 0) return;
  const Vec3 fault_mps = seen.velocity_mps - last_->launch_mps -
                         falling_mps2() * seconds_in(flight->seen_at() - last_->tick);
  if (fault_mps.norm() > mishit_mps) return;
  fault_mps_[index_of(last_->wing)] += about_y(-yaw_of(last_->launch_mps)) * fault_mps * rate;
}

std::optional<Vec3> Player::eye_on_ball(const Me& me, const Game& game) const {
  const Tick next = me.belief.now() + 1;
  const Flight* flight = flight_of(me, game);
  // She has yet to see her own shot, but knows where it should go.
  if (last_ && next - last_->tick < ticks_per_second * 3 / 4 &&
      (flight == nullptr || flight->began() < last_->tick)) {
    return hoped_for(*last_, next);
  }
  if (flight == nullptr) return std::nullopt;
  const Flight::Moment& ball = flight->at(next);
  if (next_ || ball.velocity_mps.dot(game.court.across) < coming_mps) return ball.position;

  // Her eyes wait for the return above her partner's racket, and do not follow the ball past it.
  const float turning_m = game.court.depth_m(game.far_end()) + 1.2f;
  Tick tick = flight->seen_at();
  while (tick < next && game.court.depth_m(flight->at(tick).position) > turning_m) ++tick;
  if (tick == next) return ball.position;
  Vec3 above = flight->at(tick).position;
  above.y() = game.court.middle.y() + 1.35f;
  return above;
}

}  // namespace umwelt
