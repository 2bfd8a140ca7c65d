#include "actors/mind/behaviours/cross.hpp"

#include <fmt/format.h>

namespace umwelt {
namespace {

constexpr float longest_approach_s = 4;
constexpr int most_steps_on_the_spot = 7;
constexpr float look_s = 0.6f;
/// To the side of her way, in turn, before she gives up.
constexpr std::array looks_aside_rad{0.0f, 0.0f, radians(35), radians(-35)};

/// Where her flat feet are.
std::array<Transform, 2> prints_of(const Me& me) {
  std::array<Transform, 2> prints;
  for (const Side side : sides) {
    const Joint foot = joint(side, Limb::foot);
    const Transform& ankle = me.belief.self().pose[foot];
    prints[side] = {ankle.position - up() * me.skeleton.rest[foot].position.y(),
                    about_y(yaw_of(ankle.rotation * forward()))};
  }
  return prints;
}

bool still_holds(const Me& me, const PlannedStep& step) {
  const Vec3 sole = step.prints[step.side] * Vec3(0, 0.06f, -0.07f);
  return cast(me.belief.fixtures_in({Vec3(sole - up()), sole}), sole, -up(), 0.12f).has_value();
}

std::string reason_for(const PlannedStep& step) {
  switch (step.feat) {
    case Feat::step_over:
      return fmt::format("stepping over something {:.1f} m high", step.measure_m);
    case Feat::duck:
      return fmt::format("ducking under something {:.1f} m up", step.measure_m);
    case Feat::climb:
      return fmt::format("climbing onto something {:.1f} m high", step.measure_m);
    case Feat::jump:
      return step.measure_m < 0 ? fmt::format("jumping down {:.1f} m", -step.measure_m)
                                : fmt::format("jumping across a gap of {:.1f} m", step.measure_m);
    case Feat::step:
      break;
  }
  return "picking her steps";
}

}  // namespace

Decision Cross::operator()(const Me& me) {
  if (std::optional<Decision> going = approach(me)) return *going;
  plan();
  if (step_ && in_step_.tick() < step_->seconds) return stepping(me);
  if (!search_ && !plan_.steps.empty()) {
    take_next_step(me);
    if (in_step_.seconds() == 0 && step_) return stepping(me);
  }
  if (plan_.steps.empty() && plan_.gets_across) return succeed("across");
  if (!search_ && plan_.steps.empty()) {
    if (looks_ >= std::ssize(looks_aside_rad))
      return fail("she sees no foothold within a stride or a jump");
    if (looking_.tick() > look_s) search_.emplace(me, *prints_, obstacle_);
  }
  const float aside_rad = looks_aside_rad[looks_ % looks_aside_rad.size()];
  Intent intent{.gaze = me.belief.here() + about_y(aside_rad) * onward(me) * 1.8f};
  intent.step = step_;
  return act(intent, "looking for a foothold");
}

std::optional<Decision> Cross::approach(const Me& me) {
  if (prints_) return std::nullopt;
  const Vec3& here = me.belief.here();
  target_ = obstacle_.way.front();
  Intent intent{.face = here + onward(me), .gaze = obstacle_.way.front() + onward(me) * 0.9f};
  const float left_m = horizontal(obstacle_.stand - here).norm();
  if (left_m > 0.12f && approaching_.tick() < longest_approach_s)
    intent.stride = {obstacle_.stand, left_m, me.walk_speed_mps};

  const std::array<Transform, 2> prints = prints_of(me);
  const Vec3 feet = prints[left].position + prints[right].position;
  if (intent.stride || (feet - feet_were_).norm() > 0.0005f) still_.restart();
  feet_were_ = feet;
  if (still_.tick() < 0.2f) return act(intent, "sizing up what is in the way");
  prints_ = prints;
  search_.emplace(me, prints, obstacle_);
  return std::nullopt;
}

void Cross::plan() {
  if (!search_) return;
  target_ = search_->target();
  std::optional<StepPlan> found = search_->advance();
  if (!found) return;
  search_.reset();
  looking_.restart();
  if (!found->steps.empty() || found->gets_across) {
    plan_ = std::move(*found);
    looks_ = 0;
  } else if (plan_.steps.empty()) {
    ++looks_;
  }
}

void Cross::take_next_step(const Me& me) {
  if (!still_holds(me, plan_.steps.front())) {
    plan_ = {};
    return;
  }
  step_ = plan_.steps.front();
  step_->number = static_cast<int>(me.belief.now());
  plan_.steps.pop_front();
  prints_ = step_->prints;
  in_step_.restart();
  const bool poised = !plan_.steps.empty() && plan_.steps.front().feat == Feat::jump;
  if ((step_->middle() - last_progress_).norm() > 1) {
    last_progress_ = step_->middle();
    steps_since_progress_ = 0;
  }
  // Dithering, she follows the plan that she has to its end, and gives up there.
  const bool dithers = ++steps_since_progress_ > most_steps_on_the_spot;
  if (dithers) looks_ = looks_aside_rad.size();
  if (!plan_.gets_across && !poised && !dithers) search_.emplace(me, *prints_, obstacle_);
}

Decision Cross::stepping(const Me& me) const {
  // People look about two steps ahead, but at the very spot before a jump or a climb.
  const bool careful = step_->feat != Feat::step && in_step_.seconds() < 0.6f * step_->seconds;
  const PlannedStep& watched =
      careful || plan_.steps.empty() ? *step_ : plan_.steps[plan_.steps.size() > 1 ? 1 : 0];
  const Transform& print = watched.prints[watched.side];
  const float near_m = horizontal(print.position - me.belief.here()).norm();
  Intent intent{.gaze = print * Vec3(forward() * std::max(1.1f - near_m, 0.1f))};
  if (plan_.steps.empty()) intent.gaze = print * Vec3(0, 0.4f, -2.5f);
  intent.step = step_;
  return act(intent, reason_for(*step_));
}

Vec3 Cross::onward(const Me& me) const {
  return horizontal(target_ - me.belief.here()).normalized();
}

std::optional<Sphere> Cross::impasse(const Me& me) const {
  if (obstacle_.keeps_above_y) return std::nullopt;
  constexpr float radius_m = 0.5f;
  const bool set_out = step_.has_value();
  return Sphere{
      set_out ? Vec3(me.belief.here() + onward(me) * (radius_m + 0.2f)) : obstacle_.way.front(),
      radius_m};
}

}  // namespace umwelt
