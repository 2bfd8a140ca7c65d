#include "actors/mind/doors/door_push.hpp"

#include <fmt/format.h>

#include <utility>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/routes/floor_map.hpp"

namespace umwelt {
namespace {

// On a figure of scale 1.
constexpr float standing_off_m = 0.48f;
constexpr float palm_height_m = 1.27f;
constexpr float raises_hand_m = 1.05f;
/// From the wrist to the leaf, when the fingers rest on it.
constexpr float wrist_off_m = 0.065f;

/// How far ahead of the leaf her hand means to be: to try it, and then to swing it.
constexpr float trying_m = 0.06f;
constexpr float swinging_m = 0.2f;
constexpr float gives_rad = radians(3);
constexpr float tries_for_s = 0.7f;
constexpr float open_enough_rad = radians(72);
constexpr float wide_rad = radians(92);
constexpr float through_m = 0.4f;
constexpr float passing_mps = 0.9f;
constexpr float patience_s = 2.5f;

HandShape flat_hand() { return mix(HandShape{}, relaxed_hand(), 0.25f); }
Quat palm_against(const Vec3& face) { return look_along(up() - face * 0.35f, face); }

/// How far along a line the floor has been seen to be there and clear.
float firm_for_m(const Me& me, const Vec3& direction) {
  constexpr float underfoot_m = 0.3f;
  constexpr float ahead_m = 1;
  FloorMap floor(me);
  const Vec3& here = me.belief.here();
  float firm_m = ahead_m;
  floor.walk(here, here + direction * ahead_m, [&](const Tread& tread) {
    const float away_m = apart_m(here, floor.centre_of(tread));
    if (away_m < underfoot_m || floor.seen_to_hold(tread)) return true;
    firm_m = away_m;
    return false;
  });
  return firm_m - underfoot_m;
}

}  // namespace

Reach palm_on(const Me& me, const Leaf& leaf, const Vec3& face, float radius_m) {
  const float scale = me.skeleton.scale;
  const Vec3& here = me.belief.here();
  Vec3 wrist = leaf.root + leaf.along * radius_m + face * (leaf.face_m(face) + wrist_off_m * scale);
  // She does not lunge at it: the hand goes no further out than an easy arm.
  wrist = here + clamp_length(horizontal(wrist - here), 0.5f * scale);
  wrist.y() = std::min(here.y() + palm_height_m * scale, leaf.root.y() + leaf.height_m - 0.2f);
  return {{wrist, palm_against(face)}, flat_hand(), 0.22f};
}

DoorPush::DoorPush(Doorway way, float sense, Side side, bool passes)
    : way_(std::move(way)), sense_(sense), side_(side), passes_(passes) {}

Decision DoorPush::operator()(const Me& me, const Leaf& seen) {
  follow_leaf(me, seen);
  if (sense_ > 0 && open_rad_ < radians(18)) return setback("it has swung to");
  const bool is_open = open_rad_ > open_enough_rad;
  if (passes_ ? way_.place_of(me.belief.here()).y() < 0.1f - through_m : is_open)
    return succeed(fmt::format("opened {}", seen.name));
  if ((!gave_ && pressing_.seconds() > tries_for_s) || is_stalled(me))
    return is_open ? succeed(fmt::format("opened {}", seen.name)) : setback("it does not give");

  Intent intent{.stride = stride(me)};
  const Vec3 beyond = way_.at(way_.width_m / 2, -1.6f) + up() * 0.2f;
  intent.hands[side_] = palm_on_leaf(me);
  for (const Side side : sides) {
    if (is_behind_leaf(me, side)) intent.hands[side] = round_the_edge(me, side);
    // A hand that fell to her side from the leaf could catch in the handle.
    if (!intent.hands[side] && (side == side_ || sense_ > 0) && gave_ && !me.belief.holding(side))
      intent.hands[side] = hand_at_ready(me, side, me.belief.here().y() + 1);
  }
  const Vec3 on_leaf = seen.root + seen.along * (0.7f * seen.width_m) + up();
  intent.face = sense_ > 0 && !is_open ? on_leaf : beyond;
  const bool sees_through = sense_ > 0 ? is_open : open_rad_ > radians(12);
  intent.gaze = sees_through ? beyond : on_leaf;
  const std::string_view doing = gave_ ? "pushing" : "trying";
  return act(intent, phrase("{} {}", is_open ? "going through" : doing, seen.name));
}

void DoorPush::follow_leaf(const Me& me, const Leaf& seen) {
  const Tick now = me.belief.now();
  const Vec3 pushed_face = way_.out_at(sense_ * open_rad_) * -sense_;
  for (const SensorContact& touch : me.belief.self().hands[side_].touches) {
    if (touch.at.id != seen.surface.id || touch.at.normal.dot(pushed_face) < 0.7f) continue;
    const Vec3 middle = touch.at.position - pushed_face * way_.shut.face_m(way_.out * -sense_);
    open_rad_ = sense_ * way_.angle_of(middle);
    first_felt_rad_ = first_felt_rad_.value_or(open_rad_);
    last_felt_ = now;
    pressing_.tick();
    break;
  }
  // What she sees is older than what she feels.
  const float seen_rad = sense_ * way_.opening_of(seen);
  const bool felt_lately = last_felt_ && *last_felt_ > me.belief.last_glance().tick;
  if (!felt_lately || (gave_ && seen_rad > open_rad_)) open_rad_ = seen_rad;
  gave_ = gave_ || open_rad_ > std::min(first_felt_rad_.value_or(pi) + gives_rad, open_enough_rad);
}

std::optional<Reach> DoorPush::palm_on_leaf(const Me& me) const {
  const float scale = me.skeleton.scale;
  const Leaf now = way_.leaf_at(sense_ * open_rad_);
  const Vec3 ahead = me.belief.self().ground * Vec3(sign(side_) * 0.1f, 0, -0.35f * scale);
  const float radius_m =
      std::clamp(now.along.dot(ahead - now.root), 0.5f * now.width_m, 0.78f * now.width_m);
  const float away_m = apart_m(now.root + now.along * radius_m, me.belief.here());
  // The hand on the far side from the hinge would have to stay across her chest.
  const bool is_past = side_ != way_.root_side() ||
                       way_.place_of(me.belief.here()).y() < (sense_ < 0 ? -0.2f : 0.3f);
  if (me.belief.holding(side_) || away_m > raises_hand_m * scale ||
      (open_rad_ > open_enough_rad && is_past) || open_rad_ > wide_rad - gives_rad)
    return std::nullopt;

  const float opening =
      sense_ * std::min(open_rad_ + (gave_ ? swinging_m : trying_m) / radius_m, wide_rad);
  Reach hand = palm_on(me, way_.leaf_at(opening), way_.out_at(opening) * -sense_, radius_m);
  if (!gave_) hand.settle_s = 0.35f;
  return hand;
}

bool DoorPush::is_behind_leaf(const Me& me, Side side) const {
  const Vec3 palm = me.belief.wrist(side) * Vec3(0, 0, -0.08f);
  return sense_ > 0 && !me.belief.holding(side) && way_.angle_of(palm) > open_rad_ - radians(4);
}

Reach DoorPush::round_the_edge(const Me& me, Side side) const {
  const Vec3 palm = me.belief.wrist(side) * Vec3(0, 0, -0.08f);
  const float radius_m = way_.shut.width_m + 0.2f;
  const bool is_clear = way_.place_of(palm).norm() > radius_m - 0.1f;
  const float angle_rad =
      is_clear ? open_rad_ - radians(15) : std::max(way_.angle_of(palm), open_rad_ + radians(12));
  const Vec3 wrist = way_.at(radius_m * std::cos(angle_rad), radius_m * std::sin(angle_rad));
  return {
      {wrist + up() * (palm_height_m * me.skeleton.scale), palm_against(-way_.out_at(open_rad_))},
      flat_hand(),
      0.25f};
}

Vec2 DoorPush::stance(const Me& me) const {
  const float middle_m = way_.shut.width_m / 2 + 0.03f;
  // With her hands full, she walks it open.
  const float off_m = me.belief.holding(side_) ? 0 : standing_off_m * me.skeleton.scale;
  if (open_rad_ > open_enough_rad - radians(6)) return {middle_m, -through_m};
  if (sense_ > 0) {
    // She comes in past the edge, and no nearer the wall than she must to stay inside it.
    const float angle_rad = std::clamp(open_rad_ - radians(22), radians(20), radians(36));
    const float radius_m =
        way_.shut.width_m + mix(0.28f, 0.08f, smoothstep(radians(45), radians(60), open_rad_));
    return Vec2(std::cos(angle_rad), std::sin(angle_rad)) * radius_m;
  }
  return {middle_m, mix(off_m, -through_m, saturate(open_rad_ / open_enough_rad))};
}

Stride DoorPush::stride(const Me& me) const {
  const Vec2 here = way_.place_of(me.belief.here());
  const Vec2 goal = stance(me);
  // She gets in line with the gap before she goes into it.
  const float lead_m =
      std::max({0.1f, 0.6f - 1.5f * std::abs(here.x() - goal.x()), here.y() - 0.7f});
  const Vec3 aim = way_.at(goal.x(), std::max(goal.y(), here.y() - lead_m));
  const float left_m = (goal - here).norm();
  const bool under_way = goal.y() < (sense_ > 0 ? 0 : 0.4f);
  if (!under_way)
    return {sense_ > 0 ? way_.at(goal.x(), goal.y()) : aim, left_m, me.walk_speed_mps};
  if (here.y() < goal.y()) return {way_.at(goal.x(), here.y() - 1), 2, 0};
  const float firm_m =
      std::max(firm_for_m(me, horizontal(aim - me.belief.here()).normalized()), here.y() - 0.15f);
  return {aim, 2, std::min(me.walk_speed_mps, passing_mps), std::min(firm_m, left_m + 0.2f)};
}

bool DoorPush::is_stalled(const Me& me) {
  const Vec3 beyond = way_.at(way_.width_m / 2, -through_m);
  const float gone_m = open_rad_ * way_.width_m - apart_m(me.belief.here(), beyond);
  if (gone_m > best_m_ + 0.05f) {
    best_m_ = gone_m;
    since_best_.restart();
  }
  return since_best_.tick() > (open_rad_ > open_enough_rad ? patience_s / 3 : patience_s);
}

}  // namespace umwelt
