#include "actors/mind/tennis/interception.hpp"

#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

// On a figure of scale 1.
constexpr float easiest_m = 0.9f;
constexpr float lowest_m = 0.35f;
constexpr float highest_m = 1.6f;

constexpr float clear_of_net_m = 0.8f;
constexpr float hopeless_m = 1.2f;
/// Until about this long after a bounce, she has not seen what it did to the ball.
constexpr Tick reading_a_bounce = ticks_per_second / 2;

constexpr float squared(float x) { return x * x; }

float awkwardness_of(float height_m, int bounces, bool unread, bool swinging) {
  const float volley = bounces == 0 ? 6 : 0;
  // Once the racket is on its way, she retimes it only to meet the ball.
  if (swinging) return volley;
  return volley + squared((height_m - easiest_m) / 0.22f) + (unread ? 1.5f : 0.0f);
}

float cost_of_changing(const std::optional<Stroke>& earlier, Tick now, Wing wing, float in_s) {
  if (!earlier) return 0;
  const float earlier_s = static_cast<float>(earlier->tick - now) * tick_s;
  return squared((in_s - earlier_s) / (0.25f * earlier_s)) +
         (wing == earlier->wing ? 0 : 1 / squared(earlier_s));
}

}  // namespace

std::optional<Stroke> intercept(const Me& me, const RacketHand& hand, const Court& court,
                                const Chance& chance, const std::optional<Stroke>& earlier) {
  const Flight& flight = chance.flight;
  const Tick now = me.belief.now();
  const Vec3& here = me.belief.here();
  const bool swinging = earlier && earlier->tick - now <= forward_swing;
  std::optional<Stroke> best;
  Vec3 best_stance = here;
  float least_cost = std::numeric_limits<float>::infinity();
  for (Tick tick = now + (swinging ? 1 : forward_swing / 2); tick <= flight.ends(); ++tick) {
    const Flight::Moment& ball = flight.at(tick);
    const int bounces = ball.bounces + chance.earlier_bounces;
    if (bounces > 1 || ball.rolling) break;
    const float height_m = (ball.position.y() - here.y()) / me.skeleton.scale;
    if (height_m < lowest_m || height_m > highest_m || court.depth_m(ball.position) < 0.3f)
      continue;

    const float in_s = static_cast<float>(tick - now) * tick_s;
    const bool unread = flight.at(tick - reading_a_bounce).bounces != ball.bounces;
    const float awkwardness = awkwardness_of(height_m, bounces, unread, swinging);
    for (const Wing wing : {Wing::forehand, Wing::backhand}) {
      if (swinging && wing != earlier->wing) continue;
      const Vec3 stance =
          stance_for(me, hand, wing, ball.position, yaw_of(chance.target - ball.position)).position;
      const float way_m = (stance - here).norm();
      const float short_m = std::max(way_m - dash_m(in_s), 0.0f);
      if (short_m > hopeless_m || court.depth_m(stance) < clear_of_net_m) continue;
      float cost = awkwardness + squared(short_m / 0.15f) + 0.6f * way_m;
      cost += cost_of_changing(earlier, now, wing, in_s);
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = Stroke{wing, tick, ball.position};
      best_stance = stance;
    }
  }
  const Vec3 knees = up() * 0.5f;
  if (!line_is_open(me.belief.space(), here + knees, best_stance + knees)) return std::nullopt;
  return best;
}

}  // namespace umwelt
