#include <fmt/format.h>

#include "actors/mind/behaviours/make_out.hpp"
#include "actors/mind/behaviours/walk.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/task.hpp"
#include "core/freedom.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

// On a figure of scale 1.
constexpr float easy_reach_m = 0.55f;
constexpr float longest_reach_m = 0.85f;
constexpr float highest_reach_m = 1.95f;

/// The fingertip waits this far off, and then means to go this far in.
constexpr float poised_m = 0.05f;
constexpr float pressing_m = 0.04f;
constexpr float pressing_mps = 0.12f;
constexpr float gives_m = 0.0012f;
/// It has gone home once it has given, and then gives no more for this long.
constexpr float home_s = 0.15f;

HandShape pointing_hand() {
  HandShape shape = curled_hand(0.8f);
  shape[index_finger] = curled_finger(index_finger, 0.1f);
  return shape;
}

/// The way in which it is pressed: toward whatever it is set in, or else away from her.
Vec3 inward_of(const Me& me, const Track& button) {
  const Vec3 axis = button.form->pose.rotation * button.freedom->axis;
  const float reach_m = button.radius_m() + 0.02f;
  const Box around(Vec3(button.position.array() - reach_m),
                   Vec3(button.position.array() + reach_m));
  const pooled::Vector<Surface> fixtures = me.belief.fixtures_in(around);
  const Vec3 away = axis.dot(button.position - between_eyes(me.belief.self().pose).position) < 0
                        ? Vec3(-axis)
                        : axis;
  // If she has never seen it, only known of it, she may be behind its wall.
  const bool is_backed = cast(fixtures, button.position, away, reach_m).has_value();
  return !is_backed && cast(fixtures, button.position, -away, reach_m) ? Vec3(-away) : away;
}

/// Walk up to a button, point at it, and press until it is felt to go home.
class Press {
 public:
  explicit Press(std::string name) : name_(std::move(name)) {}

  Decision operator()(const Me& me) {
    // A button may take itself away.
    if (me.belief.find(name_) == nullptr)
      return has_given() ? succeed(fmt::format("pressed {}", name_))
                         : setback(fmt::format("lost sight of {}", name_));
    const Track& button = *me.belief.find(name_);
    if (button.freedom == nullptr || button.freedom->type != Freedom::Type::button)
      return fail(fmt::format("{} is no button", name_));
    in_phase_.tick();
    return phase_ == Phase::walking ? walk_up(me, button) : point(me, button);
  }

 private:
  enum class Phase : std::uint8_t { walking, pointing, pressing, withdrawing };

  Decision walk_up(const Me& me, const Track& button) {
    const float scale = me.skeleton.scale;
    side_ = me.belief.holding(right) ? left : right;
    if (me.belief.holding(side_)) return fail("both hands are full");
    if (!inward_) inward_ = inward_of(me, button);
    const Vec3 before = button.position - *inward_ * 0.12f;
    Decision decision = walk_(me,
                              {before, easy_reach_m * scale - 0.12f * horizontal(*inward_).norm(),
                               longest_reach_m * scale, true, -horizontal(*inward_)},
                              name_, button.position);
    if (decision.status == Status::running && walk_.left_m().value_or(1) < 0.5f)
      decision.intent.hands[side_] = hand_at_ready(me, side_, button.position.y());
    if (decision.status != Status::succeeded) return decision;
    if (button.position.y() - me.belief.here().y() > highest_reach_m * scale)
      return fail(fmt::format("{} is too high to reach", name_));
    enter(Phase::pointing);
    return point(me, button);
  }

  Decision point(const Me& me, const Track& button) {
    const HandRig rig{&me.skeleton, side_};
    const Sphere tip =
        rig.sensors(index_finger, me.belief.wrist(side_), pointing_hand()[index_finger]).back();
    if (phase_ == Phase::pointing) {
      const std::array surface{*button.surface()};
      const auto face = cast(surface, button.position - *inward_, *inward_, 1);
      touch_at_ = (face ? face->position : button.position) - *inward_ * tip.radius_m;
    }
    float depth_m = -poised_m;
    if (phase_ == Phase::pointing) {
      const float off_m = (touch_at_ - *inward_ * poised_m - tip.centre).norm();
      if (off_m < 0.008f || in_phase_.seconds() > 2) enter(Phase::pressing);
    } else if (phase_ == Phase::pressing) {
      depth_m += in_phase_.seconds() * pressing_mps;
      const bool is_home = feel(me, button);
      if (is_home || depth_m > 2 * pressing_m) enter(Phase::withdrawing);
      pressed_ = is_home;
      depth_m = std::min(depth_m, pressing_m);
    } else if (in_phase_.seconds() > 0.35f) {
      return pressed_ ? succeed(fmt::format("pressed {}", name_))
                      : setback(fmt::format("{} did not give", name_));
    }
    Intent intent{.face = button.position, .gaze = button.position};
    intent.hands[side_] = with_tip_at(me, touch_at_ + *inward_ * depth_m, tip.centre);
    return act(intent,
               phrase("{} {}", phase_ == Phase::pointing ? "reaching for" : "pressing", name_));
  }

  [[nodiscard]] bool has_given() const {
    return first_touch_m_ && deepest_m_ - *first_touch_m_ > gives_m;
  }

  /// Whether it has given under the finger, and gives no more.
  bool feel(const Me& me, const Track& button) {
    for (const SensorContact& touch : me.belief.self().hands[side_].touches) {
      if (touch.at.id != button.id) continue;
      const float depth_m = inward_->dot(touch.at.position);
      if (!first_touch_m_) first_touch_m_ = deepest_m_ = depth_m;
      if (depth_m > deepest_m_ + gives_m / 4) {
        deepest_m_ = depth_m;
        since_deepest_.restart();
      }
      return has_given() && since_deepest_.tick() > home_s;
    }
    return false;
  }

  [[nodiscard]] Reach with_tip_at(const Me& me, const Vec3& goal, const Vec3& tip) const {
    const Vec3 from_shoulder =
        (goal - me.belief.self().pose[joint(side_, Limb::upper_arm)].position).normalized();
    const Vec3 along = horizontal(from_shoulder) + 0.5f * from_shoulder + *inward_;
    const Quat rotation = look_along(along) * about_z(-sign(side_) * radians(25));
    // The wrist may not turn as it is asked to, so the fingertip is placed from how it is turned.
    const Vec3 wrist_to_tip = tip - me.belief.wrist(side_).position;
    return {
        {goal - wrist_to_tip, rotation}, pointing_hand(), phase_ == Phase::pointing ? 0.45f : 0.2f};
  }

  void enter(Phase phase) {
    phase_ = phase;
    in_phase_.restart();
  }

  std::string name_;
  Walk walk_;
  Phase phase_ = Phase::walking;
  Stopwatch in_phase_;
  Side side_ = right;
  std::optional<Vec3> inward_;
  Vec3 touch_at_ = Vec3::Zero();  ///< The fingertip's centre, when it just touches.
  std::optional<float> first_touch_m_;
  float deepest_m_ = 0;
  Stopwatch since_deepest_;
  bool pressed_ = false;
};

Behaviour start_press(const TaskOrder& order) {
  const auto& name = std::get<std::string>(order.arguments.at("what"));
  return repeat(3, sequence({make_out(name), Press(name)}));
}

}  // namespace

Task press_task() { return {{"press", {{"what", a_thing}}}, start_press}; }

}  // namespace umwelt
