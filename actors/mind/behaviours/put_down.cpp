#include "actors/mind/behaviours/put_down.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/let_go.hpp"
#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/hands/build.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"

namespace umwelt {
namespace {

constexpr float hover_m = 0.05f;
constexpr float lowering_mps = 0.11f;
/// She feels for the surface this far below where she believes it is.
constexpr float feeling_m = 0.05f;
constexpr std::size_t most_spots = 4;

float lowest_point(const Shape& shape, const Transform& pose) {
  // The corners of a turned ball's bounds lie well below it.
  const Vec3 centre = pose * Vec3(shape.bounds().center());
  if (is_round(shape)) return centre.y() - shape.bounds().sizes().y() / 2;
  return transformed(pose, shape.bounds()).min().y();
}

/// A thing that is set down on her little finger traps it, and is dragged along as she lets go.
/// Nothing if that finger is not under it.
std::optional<HandShape> with_nothing_underneath(const FeltHand& hand) {
  const auto is_underneath = [&](const SensorContact& touch) {
    return touch.at.id == hand.held && digit_of(touch.sensor) == little_finger &&
           touch.at.normal.y() < -0.3f;
  };
  if (std::ranges::none_of(hand.touches, is_underneath)) return std::nullopt;
  HandShape grip = mix(hand.shape, curled_hand(1), 0.1f);
  grip[little_finger] = curled_hand(-0.1f)[little_finger];
  return grip;
}

class PutDown {
 public:
  PutDown(std::string thing, std::string support)
      : thing_(std::move(thing)), support_(std::move(support)) {}

  Decision operator()(const Me& me) {
    in_phase_.tick();
    if (let_go_) return let_go(me);
    const std::optional<Side> side = hand_holding(me.belief, thing_);
    if (!side) return setback(fmt::format("lost hold of {}", thing_));
    side_ = *side;
    const Track& thing = *me.belief.find(thing_);
    return phase_ == Phase::carrying ? carry_there(me, thing) : lower(me, thing);
  }

 private:
  enum class Phase : std::uint8_t { carrying, hovering, lowering };

  void enter(Phase phase) {
    phase_ = phase;
    in_phase_.restart();
  }

  Decision carry_there(const Me& me, const Track& thing) {
    const Track& support = *me.belief.find(support_);
    const float radius_m = horizontal(thing.form->shape->bounds().sizes()).maxCoeff() / 2;
    // The spot is kept in the support's frame, so it improves as she sees the support better.
    if (on_support_ && was_free_ &&
        !is_free(me.belief, support, support.form->pose * *on_support_, radius_m - 0.02f)) {
      on_support_.reset();
    }
    if (!on_support_) {
      const auto spot = free_spot(me, support, radius_m, rejected_);
      if (!spot && !rejected_.empty()) return fail(fmt::format("no way to {}", support_));
      if (!spot) return fail(fmt::format("no free, level spot within reach on {}", support_));
      on_support_ = support.form->pose.inverse() * *spot;
      was_free_ = is_free(me.belief, support, *spot, radius_m);
      walk_ = {};
    }
    spot_ = support.form->pose * *on_support_;
    const float scale = me.skeleton.scale;
    Decision walking = walk_(me, {spot_, 0.44f * scale, 0.78f * scale, true}, support_, spot_);
    if (walking.status == Status::failed) {
      rejected_.push_back(spot_);
      on_support_.reset();
      if (rejected_.size() >= most_spots) return walking;
    }
    if (walking.status == Status::succeeded) {
      walking.intent = {.face = spot_, .gaze = spot_};
      const float aside_rad = yaw_of(me.belief.self().ground.inverse() * spot_);
      if (std::abs(aside_rad) < radians(30)) enter(Phase::hovering);
    }
    const float underneath_m =
        thing.position.y() - lowest_point(*thing.form->shape, thing.form->pose);
    walking.intent.hands[side_] = carry(me, side_, spot_.y() + underneath_m + 1.5f * hover_m);
    return act(walking.intent, phrase("carrying {} to {}", thing_, support_));
  }

  Decision lower(const Me& me, const Track& thing) {
    const Transform& ground = me.belief.self().ground;
    const Vec3 shoulder = holds_with_both(me.belief)
                              ? ground.position
                              : ground * me.skeleton.rest[joint(side_, Limb::upper_arm)].position;
    const float yaw_rad = yaw_of(spot_ - shoulder);
    Reach hand = hold_at(me, side_, spot_, yaw_rad);
    const Transform resting = hand.wrist * me.belief.holding(side_)->wrist_from_thing;
    const float raised_m = spot_.y() - lowest_point(*thing.form->shape, resting) + hover_m;
    hand.wrist.position.y() += raised_m;
    hand.bound_for = hand.wrist.position - up() * hover_m;

    if (phase_ == Phase::hovering) {
      const Vec3 off = me.belief.wrist(side_).position - hand.wrist.position;
      const float off_m = horizontal(off).norm();
      // It comes in from above, so as to clear whatever else is there.
      const Vec3 above = spot_ + up() * (raised_m + std::min(0.3f * off_m, 0.06f));
      hand.wrist = bring_to(me, side_, above, yaw_rad).wrist;
      hand.settle_s = 0.45f;
      if ((off_m < 0.015f && off.y() < 0.03f) || in_phase_.seconds() > 3) enter(Phase::lowering);
    } else {
      const float lowered_m = lowering_mps * in_phase_.seconds();
      hand.wrist.position.y() -= lowered_m;
      hand.settle_s = 0.3f;
      const bool is_down = thing.position.y() - thing.radius_m() < spot_.y() + hover_m;
      if (is_down && feels_support(me)) return let_go_.emplace(me, thing)(me);
      if (lowered_m > hover_m + feeling_m + 0.03f)
        return setback(fmt::format("could not feel {} under {}", support_, thing_));
    }
    if (!grip_ && !holds_with_both(me.belief))
      grip_ = with_nothing_underneath(me.belief.self().hands[side_]);
    hand.shape = grip_;
    Intent intent{.gaze = spot_};
    intent.hands[side_] = hand;
    return act(intent, phrase("setting {} down on {}", thing_, support_));
  }

  [[nodiscard]] bool feels_support(const Me& me) const {
    const FeltHand& hand = me.belief.self().hands[side_];
    const bool fingers_down = std::ranges::any_of(hand.touches, [&](const SensorContact& touch) {
      return touch.at.id != hand.held && touch.at.normal.y() > 0.7f;
    });
    return hand.load_n.y() > 0.03f || fingers_down;
  }

  Decision let_go(const Me& me) {
    if (Decision leaving = (*let_go_)(me); leaving.status == Status::running) return leaving;
    const Track* thing = me.belief.find(thing_);
    if (thing == nullptr || thing->position.y() < spot_.y() - 0.02f ||
        hand_holding(me.belief, thing_))
      return setback(fmt::format("{} did not stay on {}", thing_, support_));
    return succeed(fmt::format("put {} on {}", thing_, support_));
  }

  std::string thing_;
  std::string support_;
  Phase phase_ = Phase::carrying;
  Stopwatch in_phase_;
  Side side_ = right;
  std::optional<HandShape> grip_;  ///< If she has had to change it.
  Walk walk_;
  std::optional<Vec3> on_support_;
  bool was_free_ = true;  ///< A bowl takes one thing on top of another.
  Vec3 spot_ = Vec3::Zero();
  std::vector<Vec3> rejected_;
  std::optional<LetGo> let_go_;
};

}  // namespace

Behaviour put_down(const std::string& thing, const std::string& support) {
  return priority(make_out(support), PutDown(thing, support));
}

}  // namespace umwelt
