#include "actors/mind/tennis/serve.hpp"

#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

constexpr float steadying_s = 1.3f;
constexpr float clearing_s = 0.25f;

bool is_ready(const Me& me, const Game& game) {
  const Track* partner = game.partner;
  return partner != nullptr && is_in_sight(me.belief, *partner) &&
         game.court.depth_m(partner->position) < -2 &&
         std::abs(game.court.aside_m(partner->position)) < 0.7f * game.court.half_width_m &&
         partner->velocity_mps.norm() < 0.4f;
}

}  // namespace

Decision Serve::operator()(const Me& me, const Game& game, Player& player) {
  const Side side = other(game.hand.side);
  if (holding_out_.seconds() == 0 && !is_ready(me, game)) {
    Intent intent{.face = game.far_end(), .gaze = game.far_end() + up() * 1.3f};
    intent.hands[game.hand.side] = racket_ready(me, game.hand);
    return act(intent, "waiting for her partner to be ready");
  }
  const float yaw_rad = yaw_of(game.far_end() - me.belief.here());
  Intent intent = wind_up(me, game.hand, yaw_rad);
  const Vec3 offset = Vec3(sign(game.hand.side) * 0.44f, 1.36f, -0.38f) * me.skeleton.scale;
  const bool dropping = holding_out_.tick() > steadying_s;
  intent.hands[side] = {{me.belief.here() + about_y(yaw_rad) * offset,
                         about_y(yaw_rad - sign(game.hand.side) * radians(65))},
                        curled_hand(dropping ? 0 : 1)};
  intent.gaze = game.ball->position;
  if (dropping) {
    player.feed(me.belief.now());
    open_hand_ = intent.hands[side];
  }
  return act(intent, "dropping the ball to serve");
}

void Serve::let_it_fall(const Me& me, const Game& game, Intent& intent) {
  if (me.belief.holding(other(game.hand.side))) return;
  if (open_hand_ && falling_.tick() < clearing_s) {
    intent.hands[other(game.hand.side)] = open_hand_;
  } else {
    *this = {};
  }
}

}  // namespace umwelt
