#include "actors/mind/pilot.hpp"

#include "actors/mind/manners.hpp"
#include "actors/mind/task.hpp"
#include "body/hand/sensors.hpp"

namespace umwelt {
namespace {

/// For a figure of scale 1, from the chest: as far as arm and trunk together go.
constexpr float farthest_reach_m = 1.5f;
constexpr float fastest_footwork_mps = 1.3f;
/// As in a bout of her own.
constexpr float boxing_alertness = 4;

bool is_same(const std::optional<TaskOrder>& a, const std::optional<TaskOrder>& b) {
  return a && b && a->task == b->task && a->arguments == b->arguments;
}

Vec3 within_reach(const Me& me, const Vec3& point) {
  const Vec3& chest = me.belief.self().pose[Joint::chest].position;
  return chest + clamp_length(point - chest, farthest_reach_m * me.skeleton.scale);
}

std::optional<Stride> stride_at(const Me& me, const Vec3& velocity_mps, bool keeps_facing) {
  const float speed_mps = horizontal(velocity_mps).norm();
  if (speed_mps < 0.01f) return std::nullopt;
  // So far that she never brakes for the end of it.
  constexpr float ahead_m = 20;
  return Stride{.toward = me.belief.here() + horizontal(velocity_mps) * (ahead_m / speed_mps),
                .left_m = ahead_m,
                .speed_mps = keeps_facing ? std::min(speed_mps, fastest_footwork_mps) : speed_mps,
                .keeps_facing = keeps_facing};
}

Reach reach_of(const Me& me, Side side, const Directive::Hand& hand) {
  const Quat rotation = hand.rotation.value_or(me.belief.self().ground.rotation *
                                               look_along(forward(), {sign(side), 0, 0}));
  const Vec3 wrist = within_reach(me, hand.at) - rotation * HandRig{&me.skeleton, side}.hollow();
  return {.wrist = {wrist, rotation}, .shape = curled_hand(hand.curl), .settle_s = 0.35f};
}

}  // namespace

void Pilot::direct(std::optional<Directive> directive) {
  if (!directive || !directive_ || !is_same(directive->task, directive_->task)) {
    task_ = directive && directive->task ? start_task(*directive->task) : nullptr;
    ending_.reset();
  }
  directive_ = std::move(directive);
}

Decision Pilot::decide(const Me& me) {
  const Directive& asked = *directive_;
  if (asked.task) {
    Decision decision = do_task(me);
    if (!asked.reason.empty()) decision.reason = asked.reason;
    return decision;
  }
  Intent intent{.face = asked.face, .gaze = asked.gaze, .absorption = 1};
  if (asked.boxing) {
    intent.fighting = box(me, *asked.boxing);
    intent.alertness = boxing_alertness;
  } else {
    if (asked.velocity_mps)
      intent.stride = stride_at(me, *asked.velocity_mps, asked.face.has_value());
    for (const Side side : sides) {
      if (asked.hands[side]) intent.hands[side] = reach_of(me, side, *asked.hands[side]);
    }
  }
  return act(intent, asked.reason.empty() ? "driven from outside" : asked.reason);
}

Decision Pilot::do_task(const Me& me) {
  if (ending_) return act(at_ease(me), ending_->reason);
  const Decision decision = task_(me);
  if (decision.status != Status::running) {
    ending_ = {directive_->task->task, decision.status == Status::succeeded,
               std::string(decision.reason), me.belief.now()};
  }
  return act(decision.intent, decision.reason);
}

Fighting Pilot::box(const Me& me, const Directive::Boxing& boxing) {
  const Tick now = me.belief.now();
  // The other fist can follow at once, but the same one has to come back first.
  const bool is_same_side = attack_ && boxing.blow && boxing.blow->side == attack_->side;
  if (now >= may_strike_at_ + (is_same_side ? ticks_in(0.25) : 0)) attack_.reset();
  if (!attack_ && boxing.blow) {
    // The timing of a fresh boxer of the usual temperament.
    const bool is_kick = boxing.blow->strike == Strike::kick;
    attack_ = {.number = static_cast<int>(now),
               .strike = boxing.blow->strike,
               .side = boxing.blow->side,
               .target = within_reach(me, boxing.blow->target),
               .wind_up_s = is_kick ? 0.42f : 0.32f,
               .delivery_s = is_kick ? 0.2f : 0.15f};
    may_strike_at_ =
        now + ticks_in(attack_->wind_up_s + attack_->delivery_s + (is_kick ? 0.5f : 0.06f));
  }
  const Vec3 velocity_mps = horizontal(directive_->velocity_mps.value_or(Vec3::Zero()));
  return {.opponent = boxing.opponent,
          .velocity_mps = clamp_length(velocity_mps, fastest_footwork_mps),
          .head_shift_m = boxing.head_shift_m,
          .guard = boxing.guard,
          .attack = attack_};
}

}  // namespace umwelt
