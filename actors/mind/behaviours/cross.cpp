#include "actors/mind/behaviours/cross.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float longest_approach_s = 4;
constexpr int most_steps_on_the_spot = 7;
constexpr float look_s = 0.6f;
/// To the side of her way, in turn, before she gives up.
constexpr std::array looks_aside_rad{0.0f, 0.0f, radians(35), radians(-35)};

constexpr float walking_in_mps = 0.85f;
/// Her last ordinary step comes down within this of where she would stand, and her body gets no
/// further past it.
constexpr float about_there_m = 0.3f;

/// Where her feet are, or would be if laid flat.
std::array<Transform, 2> prints_of(const Me& me) {
  std::array<Transform, 2> prints;
  const Pose& pose = me.belief.self().pose;
  for (const Side side : sides) {
    const Joint foot = joint(side, Limb::foot);
    const Vec3 along = pose[foot].rotation * forward();
    const Joint lower = along.y() < -0.02f ? joint(side, Limb::toes) : foot;
    const Quat turn = about_y(yaw_of(pose[foot].rotation * Vec3::UnitX()) + pi / 2);
    const Vec3 sole = horizontal(me.skeleton.rest[foot].position);
    prints[side] = {pose[lower].position - turn * (me.skeleton.rest[lower].position - sole), turn};
  }
  return prints;
}

/// With too little about her to shuffle or turn on.
bool is_perched(const Me& me) {
  const Vec3 knee = me.belief.here() + up() * 0.5f;
  const pooled::Vector<Surface> fixtures =
      me.belief.fixtures_in({Vec3(knee.array() - 1), Vec3(knee.array() + 1)});
  if (!cast(fixtures, knee, -up(), 0.7f)) return false;
  for (int i = 0; i < 8; ++i) {
    if (!cast(fixtures, knee + heading(pi / 4 * static_cast<float>(i)) * 0.27f, -up(), 0.7f))
      return true;
  }
  return false;
}

bool still_holds(const Me& me, const PlannedStep& step) {
  const Vec3 sole = step.prints[step.side] * Vec3(0, 0.06f, -0.07f);
  return cast(me.belief.fixtures_in({Vec3(sole - up()), sole}), sole, -up(), 0.12f).has_value();
}

Phrase reason_for(const PlannedStep& step) {
  switch (step.feat) {
    case Feat::step_over:
      return phrase("stepping over something {:.1f} m high", step.measure_m);
    case Feat::duck:
      return phrase("ducking under something {:.1f} m up", step.measure_m);
    case Feat::climb:
      return phrase("climbing onto something {:.1f} m high", step.measure_m);
    case Feat::jump:
      return step.measure_m < 0 ? phrase("jumping down {:.1f} m", -step.measure_m)
                                : phrase("jumping across a gap of {:.1f} m", step.measure_m);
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
  const float left_m = apart_m(obstacle_.stand, here);
  if (left_m < 0.5f && is_perched(me)) {
    intent.face.reset();
  } else if (approaching_.tick() < longest_approach_s && left_m > 0.12f) {
    intent.stride = {obstacle_.stand, left_m, me.walk_speed_mps};
  }
  rehearse(me);

  const std::array<Transform, 2> prints = prints_of(me);
  std::array<bool, 2> planted{};
  for (const Side side : sides) {
    const float moved_m = (prints[side].position - prints_were_[side].position).norm();
    planted[side] = moved_m < 0.0012f;
    if (moved_m > 0.0005f || intent.stride) still_.restart();
  }
  prints_were_ = prints;
  if (intent.stride && can_walk_in_.value_or(false)) {
    intent.stride->left_m += about_there_m;
    if (left_m < 1) intent.stride->speed_mps = std::min(me.walk_speed_mps, walking_in_mps);
  }
  if (!falls_into_step(prints, planted)) {
    if (still_.tick() < 0.15f) return act(intent, "sizing up what is in the way");
    if (can_walk_in_.value_or(false)) {
      search_->start_from(prints, std::nullopt);
    } else {
      search_.emplace(me, prints, obstacle_);
    }
  }
  prints_ = prints;
  return std::nullopt;
}

void Cross::rehearse(const Me& me) {
  if (can_walk_in_) return;
  if (!search_) {
    const Transform stand{obstacle_.stand, about_y(yaw_of(target_ - obstacle_.stand))};
    const Vec3 aside = Vec3::UnitX() * (0.085f * me.skeleton.scale);
    search_.emplace(
        me,
        std::array{stand * Transform{aside * sign(left)}, stand * Transform{aside * sign(right)}},
        obstacle_);
  }
  if (const std::optional<StepPlan> plan = search_->advance()) can_walk_in_ = plan->gets_across;
}

bool Cross::falls_into_step(const std::array<Transform, 2>& prints,
                            const std::array<bool, 2>& planted) {
  const Vec3 ahead = horizontal(target_ - obstacle_.stand).normalized();
  const auto past_m = [&](Side side) { return ahead.dot(prints[side].position - obstacle_.stand); };
  const Side front = past_m(left) > past_m(right) ? left : right;
  if (!can_walk_in_.value_or(false) || !planted[left] || !planted[right] ||
      past_m(front) < -about_there_m || past_m(front) - past_m(other(front)) < 0.2f) {
    in_mid_stride_ = false;
    return false;
  }
  if (!std::exchange(in_mid_stride_, true)) search_->start_from(prints, front);
  std::optional<StepPlan> plan = search_->advance();
  if (!plan || !plan->gets_across) return false;
  plan_ = std::move(*plan);
  target_ = search_->target();
  search_.reset();
  return true;
}

void Cross::plan() {
  if (!search_) return;
  std::optional<StepPlan> found = search_->advance();
  if (!found) return;
  target_ = search_->target();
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
  const float ahead_m = step_ ? 0 : apart_m(obstacle_.way.front(), me.belief.here());
  // It must leave her room to stand, or no route could start.
  return Sphere{me.belief.here() + onward(me) * std::max(ahead_m, radius_m + 0.2f), radius_m};
}

}  // namespace umwelt
