#include "actors/mind/behaviours/throwing.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"
#include "body/hand/grip_style.hpp"

namespace umwelt {
namespace {

constexpr float aiming_s = 0.7f;
constexpr float longest_aiming_s = 4;
constexpr Tick backswing = 48;
/// Fingers take this long to come away.
constexpr Tick opening = 2;
constexpr Tick following_through = 16;
constexpr Tick watching = 36;
constexpr float fastest_mps = 8.5f;
constexpr float swinging_mps2 = 50;
/// Two hands let go by parting.
constexpr float parting_mps = 0.9f;

Vec3 launch_for(const Vec3& way, std::optional<float> flight_s) {
  const float easiest_s = std::sqrt(2 * way.norm() / falling_mps2().norm());
  const float span_s = std::max(flight_s.value_or(easiest_s), 0.3f);
  return way / span_s - falling_mps2() * (span_s / 2);
}

}  // namespace

Decision Throwing::operator()(const Me& me, const Vec3& target) {
  const Tick now = me.belief.now();
  const bool holds = hand_holding(me.belief, what_).has_value();
  if (!holds && (!swing_ || now < swing_->release_at - 2 * opening))
    return setback(fmt::format("{} slipped away", what_));
  if (!swing_) return aim(me, *me.belief.find(what_), target);

  const bool is_late = now > swing_->release_at + 8;
  if ((!holds || is_late) && !swing_->gone_at) swing_->gone_at = std::max(now, swing_->release_at);
  if (swing_->gone_at && now > *swing_->gone_at + watching) {
    return holds ? setback(fmt::format("{} stuck in the hand", what_))
                 : succeed(fmt::format("threw {}", what_));
  }
  Intent intent = swing(me);
  intent.gaze = target + up() * 0.2f;
  return act(intent, phrase("throwing {}", what_));
}

Decision Throwing::aim(const Me& me, const Track& thing, const Vec3& target) {
  if (!held_ || held_->only_hand().has_value() == holds_with_both(me.belief))
    held_.emplace(me.belief, thing);
  const float astray_rad = std::abs(yaw_of(me.belief.self().ground.inverse() * target));
  const float aimed_s = aiming_.tick();
  if (astray_rad > radians(25) && aimed_s < longest_aiming_s) steady_.restart();
  if (launch_for(target - thing.position, flight_s_).norm() > fastest_mps)
    return fail(fmt::format("cannot throw {} so hard", what_));
  if (steady_.tick() > aiming_s) swing_ = plan(me, thing, target);
  return act(
      {.face = target, .gaze = target + up() * 0.2f, .absorption = 1, .hands = held_->at_ready(me)},
      phrase("aiming {}", what_));
}

Throwing::Swing Throwing::plan(const Me& me, const Track& thing, const Vec3& target) const {
  const float scale = me.skeleton.scale;
  const float radius_m = ball_radius_m(thing);
  const float yaw_rad = yaw_of(target - me.belief.here());
  const Transform ground{me.belief.here(), about_y(yaw_rad)};
  // One hand swings past the hip, and two come up from before the knees.
  const std::optional<Side> side = held_->only_hand();
  const Vec3 clear = side ? Vec3(sign(*side) * radius_m, 0, 0) : Vec3(0, 0, -0.7f * radius_m);
  const Vec3 back = side ? Vec3(sign(*side) * 0.22f, 0.88f, 0.3f) : Vec3(0, 0.72f, -0.2f);
  const Vec3 bottom = side ? Vec3(sign(*side) * 0.2f, 0.83f, 0.02f) : back;
  Swing swing{yaw_rad, ground * Vec3(back * scale + clear), ground * Vec3(bottom * scale + clear)};

  // From the bottom it speeds up evenly, so where it leaves depends on how fast it must.
  swing.release = swing.bottom;
  Tick rising = 0;
  for (int round = 0; round < 4; ++round) {
    swing.launch_mps = launch_for(target - swing.release, flight_s_);
    swing.bottom_mps = horizontal(swing.launch_mps) * (side ? 0.7f : 0);
    rising =
        ticks_in(std::max((swing.launch_mps - swing.bottom_mps).norm() / swinging_mps2, 0.12f));
    swing.release = swing.bottom + (swing.bottom_mps + swing.launch_mps) * (seconds_in(rising) / 2);
  }
  const float down_s = 2 * (swing.bottom - swing.back).norm() / (swing.bottom_mps.norm() + 0.01f);
  swing.back_at = me.belief.now() + backswing;
  swing.bottom_at = swing.back_at + ticks_in(std::min(down_s, 0.35f));
  swing.release_at = swing.bottom_at + rising;
  return swing;
}

Throwing::Mark Throwing::next_mark(Tick now) const {
  const Swing& swing = *swing_;
  const bool one_hand = held_->only_hand().has_value();
  if (now < swing.back_at)
    return {swing.back_at, swing.back, Vec3::Zero(), radians(one_hand ? -100 : -45)};
  if (now < swing.bottom_at) return {swing.bottom_at, swing.bottom, swing.bottom_mps, radians(-65)};

  const auto on_the_arc = [&](Tick tick) -> Mark {
    const float flown_s = seconds_in(tick - swing.release_at);
    return {tick, swing.release + (swing.launch_mps + falling_mps2() * (flown_s / 2)) * flown_s,
            swing.launch_mps + falling_mps2() * flown_s, radians(one_hand ? -40 : -20)};
  };
  if (!swing.gone_at || now < *swing.gone_at)
    return on_the_arc(now < swing.release_at ? swing.release_at : now + 3);

  // The arm is not long enough to go straight on, and so comes up.
  const Mark gone = on_the_arc(*swing.gone_at);
  const float speed_mps = gone.velocity_mps.norm();
  const Vec3 onward = heading(swing.yaw_rad) * 0.035f + up() * 0.055f;
  return {std::max(gone.tick + following_through, now + 6),
          gone.centre + onward * std::min(speed_mps, 5.5f), Vec3::Zero(), radians(5)};
}

Intent Throwing::swing(const Me& me) const {
  const Tick now = me.belief.now();
  const Swing& swing = *swing_;
  const std::optional<Side> only = held_->only_hand();
  const bool is_forward = now > swing.back_at - 8;
  const float turn = only ? sign(*only) * (is_forward ? 0.12f : -0.3f) : 0;
  const float crouch_m = now > swing.release_at - 3 ? 0.02f : (only ? 0.07f : 0.13f);
  Intent intent{.absorption = 1, .poise = Poise{turn, crouch_m * me.skeleton.scale}};

  const Mark mark = next_mark(now);
  const auto wrists = held_->wrists(mark.centre, swing.yaw_rad, mark.pitch_rad);
  const auto rising =
      held_->wrists(mix(swing.bottom, swing.release, 0.5f), swing.yaw_rad, radians(-55));
  const Tick open_for = now - (swing.release_at - opening);
  for (const Side side : sides) {
    if (!wrists[side]) continue;
    Reach& reach = intent.hands[side].emplace(
        Reach{.wrist = *wrists[side],
              .timing = Timing{seconds_in(mark.tick - now), mark.velocity_mps},
              .bound_for = rising[side]->position});
    if (open_for < 0) continue;
    const HandShape flat = GripStyles({&me.skeleton, side}).palm(0.1f).open;
    reach.shape = swing.gone_at ? flat : curled_hand(-0.25f);
    if (only) continue;
    const Vec3 outward = heading(swing.yaw_rad - pi / 2) * sign(side);
    const float parted_s = seconds_in(mark.tick - swing.release_at + opening);
    reach.wrist.position += outward * std::min(parting_mps * parted_s, 0.07f);
    if (!swing.gone_at) reach.timing->velocity_mps += outward * parting_mps;
  }
  return intent;
}

Vec3 throwing_target(const Me& me, const Track& at) {
  if (at.kind == Kind::person) {
    const Vec3 toward_me = horizontal(me.belief.here() - at.position).normalized();
    return at.position + up() * (0.78f * (face_of(at) - at.position).y()) + toward_me * 0.35f;
  }
  if (!at.form) return at.position;
  // It comes in at a slant, so into something hollow she aims below the rim.
  const Box whole = transformed(at.form->pose, at.form->shape->bounds());
  const Vec3 top(at.position.x(), whole.max().y() + 0.03f, at.position.z());
  const Surface surface = *at.surface();
  const auto bottom = cast({&surface, 1}, top, -up(), whole.sizes().y() + 0.03f);
  return top - up() * std::min(bottom ? bottom->gap_m / 2 : 0,
                               0.25f * horizontal(whole.sizes()).maxCoeff());
}

}  // namespace umwelt
