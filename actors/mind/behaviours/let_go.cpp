#include "actors/mind/behaviours/let_go.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "body/hand/closing.hpp"
#include "core/pooled.hpp"

namespace umwelt {
namespace {

constexpr float opening_s = 0.2f;
constexpr float drawing_back_s = 0.3f;
constexpr float coming_away_s = 0.35f;
/// She gives no longer than this to opening, or to drawing back.
constexpr float patience_s = 1;
constexpr float draws_back_m = 0.1f;
constexpr float wide_open = -0.12f;

/// Each finger is opened by this much of a curl, and more if it is tightly curled.
HandShape loosened(const HandShape& grip, float by) {
  HandShape shape;
  for (const Finger finger : fingers) {
    const float curl = std::max(curl_of(finger, grip[finger]) - wide_open, 0.01f);
    shape[finger] =
        mix(grip, curled_hand(wide_open), std::min(by * (1 + curl) / curl, 1.0f))[finger];
  }
  return shape;
}

/// Ways for a hand to leave, the most natural first.
std::array<Vec3, 5> ways_out(const Belief& belief, Side side) {
  const Transform& wrist = belief.wrist(side);
  const Vec3 off =
      holds_with_both(belief)
          ? horizontal(wrist.position - belief.wrist(other(side)).position).normalized()
          : Vec3(wrist.rotation * Vec3(0, 0.9f, 0.45f));
  const Vec3 back = wrist.rotation * -forward();
  std::array<Vec3, 5> ways{off, off + up(), off + 2 * back, wrist.rotation * up(), up()};
  for (Vec3& way : ways) {
    way.y() = std::max(way.y(), 0.1f * way.norm());
    way.normalize();
  }
  return ways;
}

}  // namespace

LetGo::LetGo(const Me& me, const Track& thing)
    : name_(thing.name), seems_(thing.seems()), place_(thing.position) {
  const Vec3 within = Vec3::Constant(thing.radius_m() + 0.2f);
  pooled::Vector<Surface> surfaces = me.belief.fixtures_in({place_ - within, place_ + within});
  surfaces.push_back(*thing.surface());
  for (const Side side : sides) {
    if (me.belief.self().hands[side].held == seems_) hands_[side] = way_out(me, side, surfaces);
  }
}

LetGo::Hand LetGo::way_out(const Me& me, Side side, Surfaces surfaces) {
  const HandRig rig{&me.skeleton, side};
  const Transform& wrist = me.belief.wrist(side);
  const HandShape& grip = me.belief.self().hands[side].shape;
  Hand best{};
  float least_m = std::numeric_limits<float>::infinity();
  // The least opening that will do, since another's fingers may be near.
  for (const float by : {0.06f, 0.1f, 0.16f, 0.26f, 0.6f}) {
    const HandShape wanted = loosened(grip, by);
    const HandShape shape = close_fingers(rig, wrist, grip, wanted, surfaces);
    for (const Vec3& away : ways_out(me.belief, side)) {
      const Transform clear{wrist.position + away * (draws_back_m / 2), wrist.rotation};
      const float short_m =
          (slide_hand(rig, shape, wrist, clear, surfaces).position - clear.position).norm();
      if (short_m < least_m) best = {wrist, wanted, away};
      least_m = std::min(least_m, short_m);
      if (short_m < 0.004f) return best;
    }
  }
  return best;
}

bool LetGo::feels_it(const Me& me, Side side) const {
  const FeltHand& felt = me.belief.self().hands[side];
  return felt.held == seems_ || std::ranges::any_of(felt.touches, [&](const SensorContact& touch) {
           return touch.at.id == seems_;
         });
}

Decision LetGo::operator()(const Me& me) {
  const bool holds = std::ranges::count(me.belief.self().hands, seems_, &FeltHand::held) > 0;
  const bool touches = feels_it(me, left) || feels_it(me, right);
  const float opened_s = opening_.tick();
  if (opened_s > (holds ? patience_s : opening_s)) drawing_back_.tick();
  const float drawn_s = drawing_back_.seconds();
  if (coming_away_.seconds() > 0 || drawn_s > (touches ? patience_s : drawing_back_s)) {
    if (coming_away_.tick() > coming_away_s) return succeed(fmt::format("let go of {}", name_));
  }

  Intent intent{.gaze = place_};
  for (const Side side : sides) {
    if (!hands_[side]) continue;
    auto& [wrist, shape, away] = *hands_[side];
    // If it still holds or drags, she was wrong about how far to open.
    const bool is_caught = holds ? opened_s > opening_s / 2 : drawn_s > drawing_back_s / 3;
    if (is_caught && feels_it(me, side)) shape = loosened(shape, 0.02f);
    Reach& reach = intent.hands[side].emplace(Reach{wrist, shape, 0.2f});
    reach.wrist.position += away * (draws_back_m * smoothstep(0, drawing_back_s, drawn_s)) +
                            up() * (draws_back_m * smoothstep(drawing_back_s, patience_s, drawn_s));
    if (coming_away_.seconds() > 0) reach = hand_at_ready(me, side, place_.y());
  }
  return act(intent, phrase("letting go of {}", name_));
}

}  // namespace umwelt
