#include "actors/mind/behaviours/reach_for.hpp"

#include <fmt/format.h>

#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr float closing_s = 0.16f;
constexpr float missed_after_s = 0.5f;
/// As a share of the reach: the trunk is slower than the arm.
constexpr float trunk_leads_by = 0.3f;
constexpr float steady_mps = 0.3f;
constexpr int most_misses = 3;
/// She waits no longer than this for a hand that is held back.
constexpr float patience_s = 1.2f;
/// Two hands hold by pressing, so they are sent this far beyond where they touch.
constexpr float pressing_m = 0.009f;

}  // namespace

ReachFor::ReachFor(const Me& me, const Track& thing, const Grasp& grasp, const GraspJudge& around)
    : grasp_(grasp), thing_pose_(thing.form->pose) {
  for (const Side side : sides) {
    if (!grasp.hands[side]) continue;
    const Transform& wrist = me.belief.wrist(side);
    const ReachPath path = plan(me, side, wrist, around);
    hands_[side] = {path, me.belief.self().ground.inverse() * wrist,
                    me.belief.self().hands[side].shape};
    const float way_m = (goal(side).position - wrist.position).norm() + path.detour_m();
    duration_s_ = std::max(duration_s_, 0.5f + 0.7f * way_m);
  }
}

ReachPath ReachFor::plan(const Me& me, Side side, const Transform& from,
                         const GraspJudge& around) const {
  std::vector<Sphere> other_hands(around.other_hands().begin(), around.other_hands().end());
  for (Sphere& sphere : other_hands) sphere.centre = thing_pose_ * sphere.centre;
  return {{&me.skeleton, side}, grasp_.hands[side]->style, from,
          goal(side),           around.surfaces(),         other_hands};
}

void ReachFor::change_to(const Me& me, const Grasp& grasp, const GraspJudge& around) {
  const auto same_hand = [&](Side side) { return !grasp.hands[side] == !grasp_.hands[side]; };
  if (!std::ranges::all_of(sides, same_hand)) return;
  grasp_ = grasp;
  for (const Side side : sides) {
    if (hands_[side])
      hands_[side]->path = plan(me, side, me.belief.self().ground * hands_[side]->from, around);
  }
}

Decision ReachFor::operator()(const Me& me, const Track& thing) {
  const auto holds = [&](Side side) {
    return !grasp_.hands[side] || me.belief.self().hands[side].held == thing.seems();
  };
  if (std::ranges::all_of(sides, holds) && closing_.seconds() > closing_s)
    return succeed(fmt::format("has hold of {}", thing.name));
  if (closing_.seconds() > missed_after_s) {
    if (++misses_ >= most_misses) return setback(fmt::format("the fingers missed {}", thing.name));
    closing_.restart();
    held_up_.restart();
    progress_ = ReachPath::lined_up;
  }

  if (thing.source != Source::touch || thing.sensed_at < me.belief.now()) follow(me, thing);
  // She does not come in between the fingers of a hand that is still on the move.
  if (progress_ < 0.5f || progress_ > ReachPath::lined_up || thing.velocity_mps.norm() < steady_mps)
    go_on(me);
  Intent intent{.gaze = thing.position};
  for (const Side side : sides) {
    if (grasp_.hands[side]) intent.hands[side] = reach(me, side);
  }
  return act(intent, phrase("{} {}", is_closing() ? "closing on" : "reaching for", thing.name));
}

void ReachFor::follow(const Me& me, const Track& thing) {
  // By the time that she sees a wobble it is over, so she follows only what goes further.
  const float moved_m =
      (thing.form->centre() - thing_pose_ * Vec3(thing.form->shape->bounds().center())).norm();
  thing_pose_ = mix(thing_pose_, thing.form->pose,
                    ease_per_tick(mix(0.3f, 0.05f, smoothstep(0.02f, 0.05f, moved_m))));

  // Touch is at once, and says just where one point of it is.
  const Surface believed{thing.id, thing.form->shape.get(), thing_pose_};
  Vec3 error = Vec3::Zero();
  float touches = 0;
  for (const FeltHand& hand : me.belief.self().hands) {
    for (const SensorContact& touch : hand.touches) {
      const auto expected = nearest({&believed, 1}, {touch.at.position, 0}, 0.04f);
      if (touch.at.id != thing.seems() || !expected) continue;
      error += touch.at.position - expected->position;
      ++touches;
    }
  }
  if (touches > 0) thing_pose_.position += error * (ease_per_tick(0.04f) / touches);
}

Transform ReachFor::goal(Side side) const {
  return thing_pose_ * grasp_.hands[side]->thing_from_wrist;
}

Transform ReachFor::on_the_way(const Me& me, Side side, float progress) const {
  const Hand& hand = *hands_[side];
  return hand.path.at(progress, me.belief.self().ground * hand.from, goal(side),
                      grasp_.hands[side]->style);
}

float ReachFor::lag_m(const Me& me) const {
  float lag_m = 0;
  for (const Side side : sides) {
    if (!hands_[side]) continue;
    const Vec3& focus = grasp_.hands[side]->style.focus;
    Vec3 lag = on_the_way(me, side, progress_) * focus - me.belief.wrist(side) * focus;
    // Being behind on the last, straight stretch does no harm. Being beside it does.
    const Vec3 onward = goal(side).rotation * grasp_.hands[side]->style.approach;
    if (progress_ > ReachPath::lined_up && progress_ < 1) lag -= onward * (0.7f * lag.dot(onward));
    lag_m = std::max(lag_m, lag.norm());
  }
  return lag_m;
}

void ReachFor::go_on(const Me& me) {
  if (is_closing()) {
    closing_.tick();
    return;
  }
  const float allowed_m =
      progress_ >= 1 ? 0.005f : mix(0.16f, 0.02f, smoothstep(0.55f, 0.82f, progress_));
  const float most_wait_s = progress_ >= 1 ? 0.2f : patience_s;
  if (lag_m(me) > allowed_m && held_up_.tick() < most_wait_s) return;
  if (progress_ >= 1) {
    closing_.tick();
    return;
  }
  progress_ = std::min(progress_ + tick_s / duration_s_, 1.0f);
  if (progress_ >= 1) held_up_.restart();
}

Reach ReachFor::reach(const Me& me, Side side) const {
  const GripStyle& style = grasp_.hands[side]->style;
  Reach reach{
      .wrist = on_the_way(me, side, progress_),
      .shape = mix(hands_[side]->shape_at_start, style.open, smoothstep(0, 0.5f, progress_)),
      .settle_s = 0.13f,
      .bound_for = on_the_way(me, side, std::min(progress_ + trunk_leads_by, 1.0f)).position};
  if (!is_closing()) return reach;
  const float closed = saturate(closing_.seconds() / closing_s);
  reach.shape = mix(style.open, style.closed, closed);
  const bool by_tips =
      style.kind == GripStyle::Kind::pinch || style.kind == GripStyle::Kind::fingertips;
  const float beyond_m = grasp_.is_two_handed() ? pressing_m : 0.003f;
  if (!by_tips) reach.wrist.position += reach.wrist.rotation * style.approach * beyond_m;
  // Both palms press before the fingers close, so that neither hand has the thing alone.
  if (grasp_.is_two_handed())
    reach.shape = mix(style.open, style.closed, smoothstep(0.6f, 1, closed));
  return reach;
}

}  // namespace umwelt
