#include <fmt/format.h>

#include <utility>

#include "actors/mind/ball/cradle.hpp"
#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/search.hpp"
#include "actors/mind/hands/build.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

// From the ball along the line of the kick, for a figure of scale 1.
constexpr float run_up_m = 1.15f;
constexpr float swing_from_m = -0.68f;
constexpr float plant_m = -0.12f;
constexpr float swing_to_m = 0.36f;
/// Between the ball and the middle of the planted foot.
constexpr float room_m = 0.11f;
constexpr float least_way_m = 0.4f;
constexpr float settling_s = 0.6f;
constexpr float watching_s = 0.8f;
constexpr float lift_off_s = 0.14f;

/// How long the foot's swing takes, to send a ball well past that distance.
float swing_s(float swing_m, float distance_m) {
  // Half way, the foot has 1.5 times its mean speed, and a ball leaves 1.2 times as fast as that.
  const float ball_mps = std::clamp(1.8f + 0.65f * distance_m, 2.8f, 7.0f);
  return 1.5f * 1.2f * swing_m / ball_mps;
}

/// Right, left beside the ball, the right through it, and the left to join it.
std::vector<PlannedStep> kicking_steps(const Me& me, const Track& ball, const Vec3& target) {
  const float scale = me.skeleton.scale;
  const Vec3 way = horizontal(target - ball.position);
  const Transform line{horizontal(ball.position) + up() * me.belief.here().y(),
                       about_y(yaw_of(way))};
  const float beside_m = ball_radius_m(ball) + room_m * scale;
  std::array<Transform, 2> prints;
  prints.fill(line * Transform{{-beside_m, 0, run_up_m * scale}});
  std::vector<PlannedStep> steps;
  const auto step = [&](Side side, float aside_m, float along_m, float seconds, float onward_mps) {
    prints[side] = line * Transform{{aside_m, 0, -along_m * scale}};
    steps.push_back({.number = static_cast<int>(me.belief.now() + std::ssize(steps)),
                     .side = side,
                     .prints = prints,
                     .seconds = seconds,
                     .clear_y = line.position.y(),
                     .onward_mps = way.normalized() * onward_mps});
  };
  step(right, 0, swing_from_m, 0.6f, 0.8f);
  step(left, -beside_m, plant_m, 0.55f, 1.1f);
  step(right, 0, swing_to_m, lift_off_s + swing_s((swing_to_m - swing_from_m) * scale, way.norm()),
       0.7f);
  step(left, -0.2f * scale, swing_to_m, 0.6f, 0);
  return steps;
}

/// Go behind a ball that lies still, take a short run-up, and swing a foot through it.
struct Kick {
  std::string what;
  std::string to;  ///< Empty for a point.
  Vec3 target = Vec3::Zero();

  Walk walk;
  bool is_going_round = false;
  Stopwatch settling;
  std::vector<PlannedStep> steps;
  std::size_t step = 0;
  Stopwatch stepping;
  Vec3 lay_at = Vec3::Zero();
  bool went = false;

  Decision operator()(const Me& me) {
    if (!steps.empty()) return swing(me);
    if (const Track* at = me.belief.find(to)) target = at->position;
    const Track* ball = me.belief.find(what);
    if (ball == nullptr) return setback(fmt::format("lost sight of {}", what));
    if (ball->kind != Kind::movable || ball->freedom != nullptr)
      return fail(fmt::format("{} is fixed in place", what));
    if (ball->form && !is_round(*ball->form->shape))
      return fail(fmt::format("{} is not a ball", what));
    if (horizontal(target - ball->position).norm() < least_way_m)
      return succeed(fmt::format("{} is there already", what));
    if (Decision walking = go_behind(me, *ball); walking.status != Status::succeeded)
      return walking;

    const bool is_still = !ball->course.is_moving() && !ball->flight.is_evident();
    if (is_still && ball->position.y() - ball_radius_m(*ball) > me.belief.here().y() + 0.1f)
      return fail(fmt::format("{} is not on the ground", what));
    if (!is_still ||
        std::abs(yaw_of(me.belief.self().ground.inverse() * ball->position)) > radians(25))
      settling.restart();
    if (settling.tick() > settling_s) {
      steps = kicking_steps(me, *ball, target);
      lay_at = ball->position;
    }
    return act({.face = ball->position, .gaze = ball->position}, phrase("lining up {}", what));
  }

  Decision go_behind(const Me& me, const Track& ball) {
    const Vec3& here = me.belief.here();
    const Vec3 onward = horizontal(target - ball.position).normalized();
    const Vec3 leftward = up().cross(onward);
    const Vec3 foot(ball.position.x(), here.y(), ball.position.z());
    Vec3 goal = foot + (leftward * 0.1f - onward * run_up_m) * me.skeleton.scale;
    if (settling.seconds() > 0 && (goal - here).norm() < 0.35f) return succeed("is behind it");

    // On the way there her feet must not take it with them.
    const bool is_between = (closest_on_segment(here, goal, foot) - foot).norm() < 0.55f &&
                            onward.dot(here - foot) > -0.2f;
    if (is_between != std::exchange(is_going_round, is_between)) walk = {};
    if (is_between) goal = foot + leftward * std::copysign(1.0f, leftward.dot(here - foot));
    Decision walking = walk(me, {goal, 0, 0.25f}, what, ball.position);
    if (walking.status == Status::succeeded && is_between)
      return setback(fmt::format("cannot get round {}", what));
    return walking;
  }

  Decision swing(const Me& me) {
    constexpr std::size_t kicking = 2;
    const float elapsed_s = stepping.tick();
    const Track* ball = me.belief.find(what);
    went = went || (ball != nullptr && (ball->position - lay_at).norm() > least_way_m);
    Intent intent{.gaze = step > kicking ? mix(lay_at, target, 0.6f) : lay_at, .absorption = 1};
    if (step < steps.size()) {
      intent.step = steps[step];
      if (elapsed_s + tick_s / 2 >= steps[step].seconds) {
        ++step;
        stepping.restart();
      }
    } else if (elapsed_s > watching_s) {
      return went ? succeed(fmt::format("kicked {}", what))
                  : setback(fmt::format("her foot missed {}", what));
    }
    return act(intent, phrase("kicking {}", what));
  }
};

Behaviour start_kick(const TaskOrder& order) {
  const auto& what = std::get<std::string>(order.arguments.at("what"));
  const Argument& to = order.arguments.at("to");
  if (const Vec3* point = std::get_if<Vec3>(&to))
    return repeat(3, sequence({make_out(what), Kick{what, "", *point}}));
  const auto& name = std::get<std::string>(to);
  return repeat(3, sequence({Search(name), make_out(what), Kick{what, name}}));
}

}  // namespace

Task kick_task() {
  return {{"kick", {{"what", a_thing}, {"to", a_person | a_thing | a_point}}}, start_kick};
}

}  // namespace umwelt
