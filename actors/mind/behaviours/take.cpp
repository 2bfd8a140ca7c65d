#include "actors/mind/behaviours/take.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/hands/holding.hpp"
#include "core/spring.hpp"

namespace umwelt {
namespace {

// On a figure of scale 1.
constexpr float easy_reach_m = 0.46f;
constexpr float crouched_reach_m = 0.36f;
constexpr float longest_reach_m = 0.82f;
constexpr float highest_reach_m = 1.85f;
/// Over this much of the way she lifts her hand and chooses a grasp.
constexpr float last_steps_m = 0.65f;

/// She pulls this far, to tell a thing that is hers from one that is still held.
constexpr float gentle_pull_m = 0.025f;
constexpr float held_back_n = 2.5f;
constexpr float hard_tug_n = 22;
constexpr float patience_in_tug_s = 15;

}  // namespace

Decision Take::operator()(const Me& me) {
  const Track* thing = me.belief.find(name_);
  if (thing == nullptr || !thing->form) return setback(fmt::format("lost sight of {}", name_));
  if (thing->kind != Kind::movable) return fail(fmt::format("{} is fixed in place", name_));
  in_phase_.tick();
  if (const auto holder = hand_holding(me.belief, name_); holder && phase_ != Phase::drawing) {
    if (!reaching()) return succeed(fmt::format("holds {}", name_));
    hold_ = me.belief.wrist(side_);
    enter(Phase::drawing);
  }
  switch (phase_) {
    case Phase::walking:
      return walk_up(me, *thing);

    case Phase::drawing:
      return draw(me, *thing);
    default:
      return reach(me, *thing);
  }
}

Vec3 Take::target_on(const Track& thing) const {
  return handle_ ? thing.form->pose * handle_->point : thing.position;
}

Decision Take::walk_up(const Me& me, const Track& thing) {
  const float scale = me.skeleton.scale;
  side_ = me.belief.holding(right) ? left : right;
  if (me.belief.holding(side_)) return fail("both hands are full");
  if (thing.position.y() - thing.radius_m() - me.belief.here().y() > highest_reach_m * scale) {
    return fail(fmt::format("{} is too high to reach", name_));
  }
  if (find_handle_ != nullptr) {
    handle_ = find_handle_(*thing.form, side_);
    // From behind the hand, and toward her other side.
    const Vec3 pointing = thing.form->pose.rotation * handle_->hand * forward();
    stance_side_ = about_y(-sign(side_) * radians(25)) * -horizontal(pointing).normalized();
  }
  const Vec3 target = target_on(thing);
  // She stands back from something large, and from whoever is holding it out.
  const float beyond_m = handle_ ? 0 : std::max(thing.radius_m() - 0.15f, 0.0f);
  const float low = smoothstep(0.6f, 0.1f, (target.y() - me.belief.here().y()) / scale);
  Decision decision = walk_(
      me,
      {target,
       mix(easy_reach_m, crouched_reach_m, low) * scale + beyond_m + 0.08f * stance_side_.norm(),
       longest_reach_m * scale + beyond_m, true, stance_side_},
      name_, target);
  if (decision.status == Status::succeeded) {
    standing_.tick();
    decision = act({.face = target, .gaze = target}, fmt::format("choosing how to hold {}", name_));
  }
  const float left_m = walk_.left_m().value_or(last_steps_m);
  if (decision.status != Status::running || left_m >= last_steps_m) {
    search_.reset();
    return decision;
  }

  decision.intent.hands[side_] = hand_at_ready(me, side_, target.y());
  think_about_grasp(me, thing);
  const float aside_rad = yaw_of(me.belief.self().ground.inverse() * target);
  if (!search_ || !search_->finished() || left_m > 0.08f || std::abs(aside_rad) > radians(25)) {
    return decision;
  }
  const std::optional<Transform> best = search_->best();
  if (!search_->could_reach()) return setback(fmt::format("{} is out of reach", name_));
  if (!best) return setback(fmt::format("{} is too big or too flat for one hand", name_));
  thing_from_wrist_ = *best;
  enter(Phase::lining_up);
  return decision;
}

void Take::think_about_grasp(const Me& me, const Track& thing) {
  const bool in_sight = me.belief.last_glance().tick - thing.recognised_at < ticks_per_second / 4;
  if (!search_ && (in_sight || standing_.seconds() > 2)) {
    const Vec3 target = target_on(thing);
    const Transform stance{walk_.end(), about_y(yaw_of(target - walk_.end()))};
    search_.emplace(me, side_, thing, stance, handle_);
  }
  if (search_) search_->advance(me);
}

Decision Take::reach(const Me& me, const Track& thing) {
  if (horizontal(thing.position - me.belief.here()).norm() >
      (longest_reach_m + 0.1f) * me.skeleton.scale + thing.radius_m()) {
    return setback(fmt::format("{} moved out of reach", name_));
  }
  Reach hand{thing.form->pose * thing_from_wrist_, curled_hand(0), 0.32f};
  const Vec3 inward = hand.wrist.rotation * hand_approach();
  const auto off_m = [&] { return (me.belief.wrist(side_).position - hand.wrist.position).norm(); };
  std::string_view doing = "reaching for";
  if (phase_ == Phase::lining_up) {
    hand.wrist.position -= inward * (0.8f * approach_length_m);
    hand.settle_s = 0.5f;
    const Vec3& knuckle = me.belief.self().pose[joint(side_, middle_finger, 1)].position;
    hand.wrist.position.y() += lift_over_rims_m(me.belief, knuckle, target_on(thing));
    if (off_m() < 0.025f || in_phase_.seconds() > 1.6f) enter(Phase::coming_on);
  } else if (phase_ == Phase::coming_on) {
    if (off_m() < 0.004f || in_phase_.seconds() > 0.7f) enter(Phase::closing);
  } else {
    hand.wrist.position += inward * 0.003f;
    hand.shape = curled_hand(std::min(0.15f + in_phase_.seconds() / 0.4f, 1.0f));
    doing = "closing the hand on";
    if (in_phase_.seconds() > 0.8f) return setback(fmt::format("the fingers missed {}", name_));
  }
  Intent intent{.gaze = thing.position};
  intent.hands[side_] = hand;
  return act(intent, fmt::format("{} {}", doing, name_));
}

Decision Take::draw(const Me& me, const Track& thing) {
  if (!me.belief.holding(side_)) {
    return in_phase_.seconds() > patience_in_tug_s
               ? fail(fmt::format("{} would not come free: too heavy, or still held", name_))
               : setback(fmt::format("{} slipped away", name_));
  }
  const Transform& wrist = me.belief.wrist(side_);
  const Vec3& load_n = me.belief.self().hands[side_].load_n;
  const float pull_n = horizontal(load_n).norm();
  if (pull_n > hard_tug_n) hold_ = mix(hold_, wrist, ease_per_tick(0.15f));
  if (pull_n > held_back_n) slack_.restart();
  if (slack_.tick() > 0.15f && in_phase_.seconds() > 0.5f) {
    return succeed(fmt::format("holds {}", name_));
  }
  if (in_phase_.seconds() > patience_in_tug_s) {
    // The fingers open before she gives up, or she would carry on as though it were hers.
    Intent letting_go;
    letting_go.hands[side_] = {wrist, curled_hand(0)};
    return act(letting_go, fmt::format("letting go of {}", name_));
  }

  const Vec3 toward_me = horizontal(me.belief.here() - hold_.position).normalized();
  Transform drawn = hold_;
  drawn.position +=
      (toward_me + up()) * (gentle_pull_m * smoothstep(0.1f, 0.3f, in_phase_.seconds()));
  Intent intent{.gaze = thing.position};
  intent.hands[side_] = {drawn, curled_hand(1), 0.25f};
  return act(intent, pull_n > held_back_n ? fmt::format("waiting for {} to come free", name_)
                                          : fmt::format("lifting {}", name_));
}

void Take::enter(Phase phase) {
  phase_ = phase;
  in_phase_.restart();
}

Behaviour pick_up(const std::string& name) {
  return repeat(4, priority(make_out(name), Take(name)));
}

}  // namespace umwelt
