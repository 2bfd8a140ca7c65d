#include "actors/mind/behaviours/take.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/hands/holding.hpp"

namespace umwelt {
namespace {

// On a figure of scale 1.
constexpr float easy_reach_m = 0.46f;
constexpr float crouched_reach_m = 0.36f;
/// For something held out this near she leans, and does not step.
constexpr float leaning_reach_m = 0.7f;
constexpr float longest_reach_m = 0.82f;
constexpr float highest_reach_m = 1.85f;
/// Over this much of the way she lifts her hands and chooses a grasp.
constexpr float last_steps_m = 0.9f;
constexpr float longest_fumbling_s = 20;

/// Of a bulky thing's upright faces, the way out of the one that is most toward her.
Vec3 facing_side(const Track& thing, const Vec3& here) {
  const Vec3 toward_her = horizontal(here - thing.position).normalized();
  const Vec3 size = thing.form->shape->bounds().sizes();
  Vec3 best = Vec3::Zero();
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 out = horizontal(thing.form->pose.rotation * Vec3::Unit(axis));
    out *= out.dot(toward_her) < 0 ? -1.0f : 1.0f;
    if (out.dot(toward_her) > best.dot(toward_her)) best = out;
  }
  // One that is about as wide every way may well be round, and has no faces.
  const Vec3 across = horizontal(thing.form->pose.rotation * size).cwiseAbs();
  return std::abs(size.x() - size.z()) > 0.1f * across.maxCoeff() ? Vec3(best / 2) : Vec3::Zero();
}

}  // namespace

Decision Take::operator()(const Me& me) {
  if (let_go_) {
    if (Decision leaving = (*let_go_)(me); leaving.status == Status::running) return leaving;
    let_go_.reset();
    if (after_letting_go_.status != Status::running) return after_letting_go_;
  }
  const Track* thing = me.belief.find(name_);
  if (thing == nullptr || !thing->form) return setback(fmt::format("lost sight of {}", name_));
  if (thing->kind != Kind::movable || thing->freedom != nullptr)
    return fail(fmt::format("{} is fixed in place", name_));
  if (draw_) return draw(me, *thing);
  if (reach_) return reach(me, *thing);
  if (hand_holding(me.belief, name_)) {
    // Fingers that have missed may catch on it for a moment as they come away.
    const bool is_sure = !wish_.from_hand || holding_.tick() > 0.3f;
    return {is_sure ? Status::succeeded : Status::running, phrase("holds {}", name_)};
  }
  return come_to(me, *thing);
}

Vec3 Take::target_on(const Track& thing) const {
  return wish_.handle ? thing.form->pose * wish_.handle->point : thing.position;
}

Destination Take::stance(const Me& me, const Track& thing) const {
  const float scale = me.skeleton.scale;
  const Vec3 target = target_on(thing);
  Vec3 side = stance_side_;
  if (wish_.handle) {
    // From behind the hand, and toward her other side.
    const Vec3 pointing = thing.form->pose.rotation * wish_.handle->hand * forward();
    side = about_y(-sign(wish_.side()) * radians(25)) * -horizontal(pointing).normalized();
  }
  // She stands back from something large, and from whoever is holding it out.
  const float beyond_m = wish_.handle ? 0 : std::max(thing.radius_m() - 0.18f, 0.0f);
  const float low = smoothstep(0.6f, 0.1f, (target.y() - me.belief.here().y()) / scale);
  const float best_m =
      mix(easy_reach_m, crouched_reach_m, low) * scale + beyond_m + 0.08f * side.norm();
  if (side.isZero() && size_of(*thing.form->shape) == ThingBuild::Size::bulky)
    side = facing_side(thing, me.belief.here());
  return {target, best_m, longest_reach_m * scale + beyond_m, true, side};
}

Decision Take::step_up(const Me& me, const Track& thing) {
  const Vec3 target = target_on(thing);
  const float apart_m = horizontal(target - me.belief.here()).norm();
  const bool may_lean = wish_.from_hand && apart_m < leaning_reach_m * me.skeleton.scale &&
                        (!walk_.left_m() || standing_.seconds() > 0);
  Decision walking =
      may_lean ? succeed("near enough") : walk_(me, stance(me, thing), name_, target);
  will_stand_at_.reset();
  if (walking.status == Status::succeeded) {
    standing_.tick();
    will_stand_at_ = me.belief.here();
    return act({.face = target, .gaze = target}, phrase("choosing how to hold {}", name_));
  }
  standing_.restart();
  if (walk_.left_m().value_or(last_steps_m) < last_steps_m) will_stand_at_ = walk_.end();
  return walking;
}

void Take::think(const Me& me, const Track& thing) {
  const Transform ground{*will_stand_at_, about_y(yaw_of(target_on(thing) - *will_stand_at_))};
  const bool in_sight = me.belief.last_glance().tick - thing.recognised_at < ticks_per_second / 4;
  if (!search_ && (in_sight || standing_.seconds() > 0.6f))
    search_.emplace(me, thing, wish_, ground);
  if (search_) search_->advance(me, thing, ground);
}

Decision Take::come_to(const Me& me, const Track& thing) {
  wish_.free_hands = {!me.belief.holding(left), !me.belief.holding(right)};
  if (!wish_.free_hands[wish_.side()]) return fail("both hands are full");
  if (thing.position.y() - thing.radius_m() - me.belief.here().y() >
      highest_reach_m * me.skeleton.scale)
    return fail(fmt::format("{} is too high to reach", name_));
  if (find_handle_ != nullptr) wish_.handle = find_handle_(*thing.form, wish_.side());

  const bool tumbles =
      thing.velocity_mps.norm() > 0.5f && me.belief.now() - thing.sensed_at < ticks_per_second;
  if (tumbles && !wish_.from_hand && watching_.tick() < 3)
    return act({.gaze = thing.position}, phrase("waiting for {} to come to rest", name_));

  const bool is_near = horizontal(thing.position - me.belief.here()).norm() < longest_reach_m;
  if (is_near && !wish_.from_hand && fumbling_.tick() > longest_fumbling_s)
    return fail(fmt::format("cannot get hold of {}", name_));

  Decision decision = step_up(me, thing);
  if (decision.status != Status::running || !will_stand_at_) return decision;
  think(me, thing);
  const Grasp* best = search_ ? search_->best() : nullptr;
  const Vec3 target = target_on(thing);
  for (const Side side : sides) {
    if (best != nullptr ? best->hands[side].has_value() : side == wish_.side())
      decision.intent.hands[side] =
          hand_at_ready(me, side, target.y() - (wish_.from_hand ? 0.25f : 0));
  }

  // Someone is waiting for her to take what they hold out, so then she starts before she is sure.
  const float left_m = horizontal(*will_stand_at_ - me.belief.here()).norm();
  const float aside_rad = std::abs(yaw_of(me.belief.self().ground.inverse() * target));
  const bool placed = wish_.from_hand ? left_m < 0.3f && aside_rad < radians(45)
                                      : left_m < 0.08f && aside_rad < radians(20);
  if (!placed || !search_ || !(search_->finished() || (wish_.from_hand && search_->has_an_idea())))
    return decision;
  if (!search_->could_reach() && thing.radius_m() < easy_reach_m)
    return setback(fmt::format("{} is out of reach", name_));
  if (best == nullptr) return setback(fmt::format("{} is too big or too flat to hold", name_));
  reach_.emplace(me, thing, *best, search_->judge());
  return decision;
}

Decision Take::reach(const Me& me, const Track& thing) {
  const float apart_m = horizontal(thing.position - me.belief.here()).norm();
  if (apart_m > (longest_reach_m + 0.25f) * me.skeleton.scale + thing.radius_m())
    return setback(fmt::format("{} moved out of reach", name_));
  Intent legs;
  if (wish_.from_hand && !reach_->is_closing()) {
    legs = step_up(me, thing).intent;
    if (will_stand_at_ && reach_->could_change()) {
      think(me, thing);
      if (me.belief.now() % 6 == 0) reach_->change_to(me, *search_->best(), search_->judge());
    }
  }
  Decision reaching = (*reach_)(me, thing);
  reaching.intent.stride = legs.stride;
  reaching.intent.face = legs.face;
  if (reaching.status != Status::succeeded) return reaching;
  const bool spare_hand =
      !wish_.felt_heavy && !(me.belief.holding(left) && me.belief.holding(right));
  draw_.emplace(me, thing, wish_.from_hand, spare_hand);
  return draw(me, thing);
}

Decision Take::draw(const Me& me, const Track& thing) {
  Decision drawing = (*draw_)(me, thing);
  const bool gives_up = drawing.status == Status::failed || draw_->felt_heavy();
  if (!gives_up) return drawing;
  // The fingers open first, or she would carry on as though it were hers.
  after_letting_go_ = drawing;
  if (draw_->felt_heavy()) {
    wish_.felt_heavy = true;
    after_letting_go_.status = Status::running;
  }
  search_.reset();
  reach_.reset();
  draw_.reset();
  return let_go_.emplace(me, thing)(me);
}

Behaviour pick_up(const std::string& name, const GraspWish& wish) {
  return repeat(4, priority(make_out(name), Take(name, wish)));
}

}  // namespace umwelt
