#include "actors/mind/behaviours/draw_away.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

/// She pulls this far, to tell a thing that is hers from one that is still held.
constexpr float gentle_pull_m = 0.02f;
constexpr float lifting_mps = 0.12f;
constexpr float clear_of_support_m = 0.012f;
/// Her grip has no more to give beyond this.
constexpr float hardest_lift_m = 0.075f;
constexpr float held_back_n = 2.5f;
constexpr float hard_tug_n = 22;
constexpr float patience_in_tug_s = 8;
/// More than this is a strain for one hand.
constexpr float heavy_n = 22;

}  // namespace

DrawAway::DrawAway(const Me& me, const Track& thing, bool from_hand, bool spare_hand)
    : taken_at_(thing.position), from_hand_(from_hand), spare_hand_(spare_hand) {
  for (const Side side : sides) {
    if (me.belief.self().hands[side].held == thing.seems()) wrists_[side] = me.belief.wrist(side);
  }
  Box theirs;
  for (const Sphere& sphere : hands_on(me.belief, thing))
    theirs.extend(thing.form->pose * sphere.centre);
  if (!theirs.isEmpty() && theirs.center().y() > thing.position.y() + 0.025f) rise_ = -0.4f;
}

Vec3 DrawAway::load_n(const Me& me) const {
  Vec3 load_n = Vec3::Zero();
  for (const Side side : sides) {
    if (wrists_[side]) load_n += me.belief.self().hands[side].load_n;
  }
  return load_n;
}

Decision DrawAway::rise(const Me& me, const Track& thing) {
  const float hips_m = me.belief.self().pose[Joint::hips].position.y() - me.belief.here().y();
  if (hips_m > 0.85f * me.skeleton.rest[Joint::hips].position.y() || rising_.tick() > 1.5f)
    return succeed(fmt::format("holds {}", thing.name));
  return act({}, phrase("standing up with {}", thing.name));
}

Decision DrawAway::operator()(const Me& me, const Track& thing) {
  if (!hand_holding(me.belief, thing.name))
    return setback(fmt::format("{} slipped away", thing.name));
  if (rising_.seconds() > 0) return rise(me, thing);
  const float elapsed_s = drawing_.tick();
  const Vec3 load = load_n(me);
  const float pull_n = horizontal(load).norm();
  const Vec3 moved = thing.position - taken_at_;
  if (pull_n > hard_tug_n) yielded_ = mix(yielded_, horizontal(moved), ease_per_tick(0.15f));
  if (pull_n > held_back_n) slack_.restart();
  const bool lifted = from_hand_ ? elapsed_s > 0.5f : moved.y() > clear_of_support_m;
  if (slack_.tick() > 0.15f && lifted) return rise(me, thing);

  felt_heavy_ = !from_hand_ && spare_hand_ && -load.y() > heavy_n;
  if (felt_heavy_) return setback(fmt::format("{} is too heavy for one hand", thing.name));
  if (lift_m_ >= hardest_lift_m && straining_.tick() > 1.5f && pull_n < held_back_n)
    return fail(fmt::format("{} is too heavy to lift", thing.name));
  if (elapsed_s > patience_in_tug_s)
    return fail(std::string(thing.name) +
                (from_hand_ ? " would not come free" : " is too heavy to lift"));

  if (!lifted && elapsed_s > 0.08f && !from_hand_)
    lift_m_ = std::min(lift_m_ + lifting_mps * tick_s, hardest_lift_m);
  const Vec3 toward_me = horizontal(me.belief.here() - taken_at_).normalized();
  const Vec3 shift = yielded_ + up() * lift_m_ +
                     (toward_me + up() * rise_) *
                         (from_hand_ ? gentle_pull_m * smoothstep(0, 0.2f, elapsed_s) : 0);
  Intent intent{.gaze = thing.position};
  for (const Side side : sides) {
    if (!wrists_[side]) continue;
    intent.hands[side] = {
        {wrists_[side]->position + shift, wrists_[side]->rotation}, std::nullopt, 0.2f};
  }
  return act(intent, pull_n > held_back_n ? phrase("waiting for {} to come free", thing.name)
                                          : phrase("lifting {}", thing.name));
}

}  // namespace umwelt
