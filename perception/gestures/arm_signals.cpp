#include "perception/gestures/arm_signals.hpp"

namespace umwelt {
namespace {

using enum Landmark;

constexpr float steadying_s = 0.04f;
/// A hand that stays within this is being held still.
constexpr float still = 0.11f;
constexpr float hand_length = 0.3f;
/// An arm that has just struck is giving no signal.
constexpr double after_strike_s = 1;

constexpr float guard_s = 0.3f;
constexpr float stop_s = 0.35f;
constexpr float point_s = 0.3f;
constexpr float offer_s = 0.35f;

float all_of(std::initializer_list<float> tests) { return std::min(tests); }

}  // namespace

void ArmSignals::step(const Sketch& sketch, const Glimpse& glimpse,
                      const std::array<HandWatch, 2>& hands, GestureReading& reading) {
  if (std::ranges::count(reading.showing, Gesture::Sort::strike, &Gesture::sort) > 0) {
    struck_s_ = sketch.time_s;
    for (Arm& arm : arms_) arm.fingertips = {};
  }
  const Vec3 moved = horizontal(sketch.between(shoulder) - chest_) / sketch.arm_m;
  velocity_ = mix(velocity_, moved / sketch.step_s, catch_up(sketch.step_s, 0.3f));
  chest_ = sketch.between(shoulder);
  for (const Side side : sides) {
    if (!sketch.shows(side, wrist)) continue;
    arms_[side].sign = hands[side].sign();
    arms_[side].straightness = hands[side].straightness();
    follow(side, sketch, glimpse.hands[side]);
  }
  read_guard(sketch, reading);
  for (const Side side : sides) {
    if (!sketch.shows(side, wrist) || sketch.time_s - struck_s_ < after_strike_s) continue;
    read_held(side, sketch, reading);
    read_swung(side, sketch, reading);
  }
}

void ArmSignals::follow(Side side, const Sketch& sketch, const GlimpsedHand& hand) {
  Arm& arm = arms_[side];
  const auto step_s = static_cast<float>(sketch.time_s - arm.seen_s);
  const float share = catch_up(step_s, steadying_s);
  arm.seen_s = sketch.time_s;
  arm.reach = mix(arm.reach, sketch.reach(side), share);
  arm.from_head = (sketch.at(side, wrist) - sketch.head()).norm() / sketch.arm_m;
  const Vec3 forearm = (sketch.at(side, wrist) - sketch.at(side, elbow)).normalized();
  arm.forearm = mix(arm.forearm, sketch.own(side, forearm), share).normalized();
  arm.along = mix(arm.along, sketch.own(side, hand.along.value_or(forearm)), share).normalized();
  arm.palm = hand.palm ? std::optional(sketch.own(side, *hand.palm)) : std::nullopt;
  if (arm.palm)
    arm.usual_palm = mix(arm.usual_palm.value_or(*arm.palm), *arm.palm, catch_up(step_s, 0.3f));

  // Up and down counts for less, because an offered hand may be shaken.
  const Vec3 middle = arm.reach + arm.along * hand_length;
  if ((middle - arm.resting_at).cwiseProduct(Vec3(1, 0.4f, 1)).norm() > still) {
    arm.resting_at = middle;
    arm.resting_since_s = sketch.time_s;
  }
  // A wave may be of the wrist alone, and a beckon of the fingers alone.
  Vec3 fingers_out = arm.along * hand_length;
  if (hand.points) {
    const Vec3 tips = (hand.points->col(hand_point(index_finger, 3)) +
                       hand.points->col(hand_point(middle_finger, 3))) /
                      2;
    fingers_out = sketch.own(side, tips - sketch.at(side, wrist)) / sketch.arm_m;
  }
  if (arm.fingertips.follow(sketch.reach(side) + fingers_out, sketch.time_s))
    judge_swing(side, sketch.time_s);
}

/// In a sideways stance the leading fist may be far out, and well off the line of the chest.
float ArmSignals::as_leading(Side side) const {
  const Arm& arm = arms_[side];
  const bool shows_palm = arm.sign == HandSign::open && arm.palm && arm.palm->z() > 0.6f;
  return all_of({surely_over(arm.reach.y(), -0.5f), surely_under(arm.reach.y(), 0.55f),
                 surely_under(arm.reach.norm(), 0.88f, 0.05f), surely_over(arm.reach.z(), 0.08f),
                 surely_over(arm.forearm.y(), 0), shows_palm ? 0.0f : 1.0f});
}

float ArmSignals::as_covering(Side side) const {
  const Arm& arm = arms_[side];
  return all_of({as_leading(side), surely_over(arm.reach.y(), -0.42f),
                 surely_under(arm.reach.norm(), 0.78f), surely_under(arm.reach.x(), 0.3f),
                 surely_over(arm.forearm.y(), 0.45f)});
}

float ArmSignals::as_guard() const {
  return std::max(std::min(as_covering(left), as_leading(right)),
                  std::min(as_covering(right), as_leading(left)));
}

float ArmSignals::as_stop(Side side) const {
  const Arm& arm = arms_[side];
  const Vec3 out = horizontal(arm.reach);
  // Unless the fingers are plainly straight, this could be half of a guard, or a drink.
  const float meant =
      arm.sign == HandSign::open ? 1 : std::min(1 - as_guard(), surely_over(arm.from_head, 0.7f));
  const float palm_out =
      arm.palm ? surely_over(arm.palm->dot((out + Vec3(0, 0, 0.3f)).normalized()), 0.6f)
               : surely_over(out.norm(), 0.5f);
  return all_of({surely_over(out.norm(), 0.3f), surely_over(arm.reach.z(), 0.1f),
                 surely_over(arm.reach.y(), -0.4f), surely_over(arm.along.y(), 0.6f), palm_out,
                 surely_over(arm.straightness.value_or(1), 0.82f, 0.05f),
                 surely_under(arm.reach.y(), 0.7f), meant});
}

float ArmSignals::as_point(Side side) const {
  const Arm& arm = arms_[side];
  if (arm.sign == HandSign::point) {
    return all_of({surely_over(horizontal(arm.reach).norm(), 0.4f),
                   surely_under(arm.along.y(), 0.85f, 0.05f)});
  }
  // With no finger to go by, it takes one straight arm, well raised, and a hand in line with it.
  if (arm.sign.value_or(HandSign::none) != HandSign::none && arm.sign != HandSign::open) return 0;
  if (guard_.is_on()) return 0;
  return all_of({surely_over(arm.reach.norm(), 0.86f, 0.06f), surely_over(arm.reach.y(), -0.35f),
                 surely_under(arm.reach.y(), 0.75f),
                 surely_over(arm.along.dot(arm.reach.normalized()), 0.75f),
                 surely_under(arm.palm.value_or(-up()).y(), 0.5f),
                 surely_under(horizontal(arms_[other(side)].reach).norm(), 0.75f),
                 1 - as_stop(side)});
}

float ArmSignals::as_offer(Side side) const {
  const Arm& arm = arms_[side];
  if (arm.sign == HandSign::point || guard_.is_on()) return 0;
  return all_of({surely_over(arm.reach.z(), 0.5f), surely_over(arm.reach.y(), -0.75f),
                 surely_under(arm.reach.y(), 0.1f), surely_under(std::abs(arm.along.y()), 0.55f),
                 surely_over(arm.palm.value_or(up()).y(), -0.6f),
                 surely_over(arm.reach.z() - arms_[other(side)].reach.z(), 0.25f),
                 1 - as_point(side)});
}

void ArmSignals::read_guard(const Sketch& sketch, GestureReading& reading) {
  constexpr double remembered_s = 1;
  const auto is_known = [&](const Arm& arm) { return sketch.time_s - arm.seen_s < remembered_s; };
  float fit = std::min(as_guard(), surely_under(velocity_.norm(), 3, 0.5f));
  if (guard_.is_on()) {
    // Once it is up, it lasts while one fist is up and the other is not hanging.
    const float lower = std::min(arms_[left].reach.y(), arms_[right].reach.y());
    fit = std::min(std::max(as_leading(left), as_leading(right)), surely_over(lower, -0.75f));
    if (sketch.time_s - struck_s_ < after_strike_s / 2) fit = 1;
  }
  if (!(guard_.is_on() ? std::ranges::any_of(arms_, is_known)
                       : std::ranges::all_of(arms_, is_known)))
    fit = 0;
  guard_.step({Gesture::Sort::body, "guard", std::nullopt, sketch.time_s, sketch.time_s, fit},
              guard_s, reading);
}

void ArmSignals::read_held(Side side, const Sketch& sketch, GestureReading& reading) {
  Arm& arm = arms_[side];
  const auto read = [&](Spell& spell, std::string_view name, float fit, float hold_s,
                        const std::optional<Vec3>& direction) {
    const bool held = spell.is_on() || sketch.time_s - arm.resting_since_s >= hold_s;
    Gesture gesture{Gesture::Sort::body, name, side, sketch.time_s, arm.resting_since_s};
    gesture.confidence = held && !arm.fingertips.goes_on(sketch.time_s) ? fit : 0;
    gesture.place = sketch.at(side, wrist);
    if (direction) gesture.direction = sketch.from_own(side, *direction).normalized();
    spell.step(gesture, 0.05f, reading);
  };
  // A straight arm points more truly than its hand.
  const Vec3 aim =
      mix(arm.along, arm.reach.normalized(), 0.8f * smoothstep(0.7f, 0.9f, arm.reach.norm()));
  read(arm.stop, "stop", as_stop(side), stop_s, arm.palm.value_or(horizontal(arm.reach)));
  // A punch may be left out, and then looks like a point.
  const bool is_left_out = arm.resting_since_s - struck_s_ < after_strike_s / 2;
  read(arm.point, "point", is_left_out ? 0 : as_point(side), point_s, aim);
  read(arm.offer, "offer", is_left_out ? 0 : as_offer(side), offer_s, std::nullopt);
}

void ArmSignals::judge_swing(Side side, double time_s) {
  Arm& arm = arms_[side];
  const std::optional<Vec3>& palm = arm.usual_palm;
  const float sideways = std::abs(arm.fingertips.axis().x());
  const Vec3& middle = arm.fingertips.middle();
  // A beckoning palm faces up or back. Without it, a runner's arms are told by their twins.
  const float alone = arms_[other(side)].fingertips.goes_on(time_s) ? 0 : 0.8f;
  const float inviting = palm ? surely_over(palm->y() - palm->z(), 0.45f) : alone;
  const float flapping = palm ? surely_over(palm->z(), 0.5f) : 0;
  arm.waving = all_of({surely_over(middle.y(), 0), surely_over(middle.x(), -0.25f),
                       std::max(surely_over(sideways, 0.65f), flapping), palm ? 1 - inviting : 1});
  arm.beckoning =
      all_of({surely_under(sideways, palm ? 0.85f : 0.6f), inviting,
              surely_over(middle.y(), -0.55f), surely_over(horizontal(middle).norm(), 0.45f),
              surely_under(velocity_.norm(), palm ? 2 : 0.4f, 0.2f), 1 - arm.waving});
}

void ArmSignals::read_swung(Side side, const Sketch& sketch, GestureReading& reading) {
  Arm& arm = arms_[side];
  const bool swings = arm.fingertips.goes_on(sketch.time_s) && !guard_.is_on();
  const auto read = [&](Spell& spell, std::string_view name, float fit) {
    Gesture gesture{Gesture::Sort::body, name, side, sketch.time_s, arm.fingertips.since_s(),
                    swings ? fit : 0};
    gesture.place = sketch.at(side, wrist);
    spell.step(gesture, 0, reading);
  };
  read(arm.wave, "wave", arm.beckon.is_on() ? 0 : arm.waving);
  read(arm.beckon, "beckon", arm.wave.is_on() ? 0 : arm.beckoning);
}

}  // namespace umwelt
