#include "perception/gestures/dips.hpp"

namespace umwelt {
namespace {

using enum Landmark;

constexpr float least_dip = 0.06f;
/// Whoever stays down for longer has taken up a new height.
constexpr double longest_dip_s = 4;

/// Whether a hand is out in front or down by the floor, as it is for picking something up.
bool reaches_out(const Sketch& sketch, Side side, float drop) {
  const Vec3 reach = sketch.reach(side);
  const float below_standing_shoulder = drop - reach.y();
  return sketch.shows(side, wrist) && reach.norm() > 0.78f && reach.y() < -0.45f &&
         (reach.z() > 0.4f || below_standing_shoulder > 1.75f);
}

/// How surely trunk or face is tipped forward. If neither shows, it may well be.
float tipped(const Sketch& sketch, const Glimpse& glimpse, float least_rad) {
  std::optional<float> pitch_rad;
  if (glimpse.facing) pitch_rad = -pitch_of(*glimpse.facing);
  if (sketch.shows(left, hip) || sketch.shows(right, hip)) {
    const Vec3 trunk = sketch.between(shoulder) - sketch.between(hip);
    pitch_rad = std::max(pitch_rad.value_or(0), std::atan2(trunk.dot(sketch.ahead), trunk.y()));
  }
  return pitch_rad ? surely_over(*pitch_rad, least_rad, radians(8)) : 0.6f;
}

}  // namespace

void Dips::step(const Sketch& sketch, const Glimpse& glimpse, GestureReading& reading) {
  const Vec3 before = head_;
  head_ = mix(head_, sketch.head(), catch_up(sketch.step_s, 0.04f));
  velocity_ = mix(velocity_, (head_ - before) / (sketch.step_s * sketch.arm_m),
                  catch_up(sketch.step_s, 0.08f));
  if (sketch.step_s > 1 || (dip_ && sketch.time_s - dip_->since_s > longest_dip_s)) {
    head_ = upright_ = sketch.head();
    dip_.reset();
  }
  const Vec3 moved = (head_ - upright_) / sketch.arm_m;
  const bool is_over = dip_ && !dip_->taken_for.empty() && moved.y() > -2 * least_dip;
  if (moved.y() > -least_dip || is_over) {
    // The head starts forward before it goes down, so this lags behind.
    upright_ = mix(upright_, head_, is_over ? 1 : catch_up(sketch.step_s, 0.6f));
    ahead_ = sketch.ahead;
    dip_.reset();
    return;
  }

  if (!dip_) dip_ = {sketch.time_s};
  const bool is_new = dip_->taken_for.empty();
  if (is_new) judge(sketch, glimpse, moved);
  if (dip_->taken_for.empty()) return;
  reading.add({Gesture::Sort::body, dip_->taken_for, std::nullopt, sketch.time_s, dip_->since_s,
               dip_->confidence},
              is_new);
}

void Dips::judge(const Sketch& sketch, const Glimpse& glimpse, const Vec3& moved) {
  const float drop = -moved.y();
  const float onward = moved.dot(ahead_);
  const auto lasted_s = static_cast<float>(sketch.time_s - dip_->since_s);
  dip_->fastest = std::max(dip_->fastest, -velocity_.y());
  dip_->reached_out =
      dip_->reached_out || reaches_out(sketch, left, drop) || reaches_out(sketch, right, drop);

  const auto raised = [&](Side side) {
    return sketch.shows(side, wrist) ? surely_over(sketch.reach(side).y(), -0.55f) : 0;
  };
  // Hands up do not make it a duck: a bow may have them pressed together.
  const float covered = std::min(raised(left), raised(right));
  const float plunged =
      std::min(surely_over(dip_->fastest, 1.8f, 0.4f), surely_under(onward, 0.8f * drop));
  const float duck =
      std::min({surely_over(drop, 0.4f, 0.05f), surely_under(lasted_s, 0.6f),
                surely_over(-velocity_.y(), 0.9f, 0.3f), surely_under(onward, 0.95f * drop),
                dip_->reached_out ? 0 : std::max(covered, plunged)});
  // A bow is told at the bottom, when the hands have had their chance to pick something up.
  const float bow = std::min(
      {surely_over(drop, 0.14f, 0.04f), surely_over(onward, 0.3f),
       surely_over(onward, 0.65f * drop), surely_under(onward, 1.8f),
       surely_over(onward, 0.7f * horizontal(moved).norm()),
       surely_under(-velocity_.y(), 0.1f, 0.05f), surely_under(horizontal(velocity_).norm(), 0.6f),
       surely_under(lasted_s, 2.2f), tipped(sketch, glimpse, radians(mix(22, 32, covered))),
       dip_->reached_out ? 0 : 1.0f});
  dip_->confidence = std::max(duck, bow);
  if (dip_->confidence > 0.5f) dip_->taken_for = duck > bow ? "duck" : "bow";
}

}  // namespace umwelt
