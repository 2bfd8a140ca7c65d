#include "perception/gestures/sketch.hpp"

#include "perception/gestures/gesture.hpp"

namespace umwelt {
namespace {

using enum Landmark;

constexpr double kept_s = 0.55;
constexpr float for_ever_s = 1000;
constexpr float usual_arm_m = 0.52f;
constexpr float legs_per_arm = 1.6f;
/// No fist is this fast: the tracking has jumped.
constexpr float jump_mps = 22;

void learn_length(const Glimpse& glimpse, int root, float step_s, std::optional<float>& length_m) {
  const auto& marks = glimpse.marks;
  if (!marks[root] || !marks[root + 1] || !marks[root + 2]) return;
  const float seen_m = std::max(
      (*marks[root + 1] - *marks[root]).norm() + (*marks[root + 2] - *marks[root + 1]).norm(),
      0.05f);
  length_m = mix(length_m.value_or(seen_m), seen_m, catch_up(std::min(step_s, 0.1f), 2));
}

}  // namespace

bool Sketcher::add(const Glimpse& glimpse) {
  if (!glimpse.marks[head_mark] && !glimpse.marks[mark_of(left, shoulder)] &&
      !glimpse.marks[mark_of(right, shoulder)])
    return false;
  if (!past_.empty() && glimpse.time_s <= now().time_s) return false;
  if (!past_.empty() && glimpse.time_s - now().time_s > kept_s) past_.clear();
  while (past_.size() > 1 && glimpse.time_s - past_[1].time_s > kept_s) past_.pop_front();

  Sketch sketch{glimpse.time_s,
                past_.empty() ? for_ever_s : static_cast<float>(glimpse.time_s - now().time_s)};
  for (int i = 0; i < mark_count; ++i) {
    sketch.seen[i] = glimpse.marks[i].has_value();
    sketch.marks.col(i) = glimpse.marks[i].value_or(Vec3::Zero());
  }
  measure(glimpse, sketch);
  turn(glimpse, sketch);
  place_trunk(sketch);
  for (const Side side : sides) {
    place_arm(side, sketch);
    place_leg(side, sketch);
  }
  for (int i = 0; i < mark_count; ++i) {
    if (sketch.seen[i]) seen_s_[i] = sketch.time_s;
  }
  past_.push_back(sketch);
  return true;
}

Marks Sketcher::ago(float lag_s) const {
  const double then_s = now().time_s - lag_s;
  const auto after = std::ranges::lower_bound(past_, then_s, {}, &Sketch::time_s);
  if (after == past_.begin()) return after->marks;
  const Sketch& before = *std::prev(after);
  const auto share = static_cast<float>((then_s - before.time_s) / (after->time_s - before.time_s));
  return before.marks + (after->marks - before.marks) * share;
}

void Sketcher::measure(const Glimpse& glimpse, Sketch& sketch) {
  for (const Side side : sides) {
    learn_length(glimpse, mark_of(side, shoulder), sketch.step_s, arm_m_);
    learn_length(glimpse, mark_of(side, hip), sketch.step_s, leg_m_);
  }
  if (glimpse.floor_y && glimpse.marks[head_mark])
    tallest_m_ = std::max(tallest_m_, sketch.head().y() - *glimpse.floor_y);
  const bool is_height = tallest_m_ > 0.95f && tallest_m_ < 2.2f;
  sketch.arm_m = arm_m_.value_or(is_height ? 0.32f * tallest_m_ : usual_arm_m);
  sketch.leg_m = leg_m_.value_or(legs_per_arm * sketch.arm_m);
}

void Sketcher::turn(const Glimpse& glimpse, Sketch& sketch) {
  const auto shows_both = [&](Landmark which) {
    return sketch.shows(left, which) && sketch.shows(right, which);
  };
  const auto square_to = [&](Landmark which) -> Vec3 {
    return up().cross(sketch.at(right, which) - sketch.at(left, which)) / sketch.arm_m;
  };
  Vec3 way = Vec3::Zero();
  for (const Landmark pair : {shoulder, hip}) {
    if (shows_both(pair)) way += square_to(pair);
  }
  const bool by_trunk = !way.isZero();
  // Without a trunk: people face where they look, with a hand to each side and both in front.
  if (!by_trunk && shows_both(wrist) && sketch.seen[head_mark])
    way = square_to(wrist) + horizontal(sketch.between(wrist) - sketch.head()) / sketch.arm_m;
  if (!by_trunk && glimpse.facing) way = 0.3f * way + horizontal(*glimpse.facing);
  heading_ = mix(heading_, way, catch_up(sketch.step_s, by_trunk ? 0.2f : 0.4f));
  if (heading_.norm() > 1e-4f) sketch.ahead = heading_.normalized();
}

void Sketcher::place_trunk(Sketch& sketch) {
  const auto from_head = [&](Side side) -> Vec3 {
    return sketch.from_own(side, shoulder_from_head_[side]) * sketch.arm_m;
  };
  if (!sketch.seen[head_mark]) {
    const Side side = sketch.shows(left, shoulder) ? left : right;
    sketch.marks.col(head_mark) = sketch.at(side, shoulder) - from_head(side);
  }
  const auto remember_or_guess = [&](Side side, Landmark which, const Vec3& from, Vec3& offset) {
    if (sketch.shows(side, which)) {
      offset = sketch.own(side, sketch.at(side, which) - from) / sketch.arm_m;
    } else {
      sketch.marks.col(mark_of(side, which)) = from + sketch.from_own(side, offset) * sketch.arm_m;
    }
  };
  for (const Side side : sides)
    remember_or_guess(side, shoulder, sketch.head(), shoulder_from_head_[side]);
  for (const Side side : sides)
    remember_or_guess(side, hip, sketch.between(shoulder), hip_from_chest_[side]);
}

void Sketcher::place_arm(Side side, Sketch& sketch) {
  const Vec3 root = sketch.at(side, shoulder);
  const Vec3 expected = root + sketch.from_own(side, wrist_from_shoulder_[side]) * sketch.arm_m;
  if (sketch.shows(side, wrist)) {
    const Vec3 surprise = sketch.at(side, wrist) - expected;
    if (!past_.empty() && !now().shows(side, wrist)) {
      // A hand that was lost for long has been there all along, for all that she knows.
      const double lost_s = seen_s_[mark_of(side, wrist)];
      const bool briefly = lost_s > past_.front().time_s;
      bridge(side, briefly ? lost_s : sketch.time_s - for_ever_s, sketch.time_s, surprise);
    } else if (surprise.norm() > std::max(jump_mps * sketch.step_s, 0.2f)) {
      bridge(side, sketch.time_s - for_ever_s, sketch.time_s, surprise);
    }
    wrist_from_shoulder_[side] = sketch.reach(side);
  } else {
    sketch.marks.col(mark_of(side, wrist)) = expected;
  }
  if (sketch.shows(side, elbow)) return;
  const Vec3 line = wrist_from_shoulder_[side];
  const Vec3 pole(0.3f, -1, -0.4f);
  const Vec3 aside = (pole - line.normalized() * pole.dot(line.normalized())).normalized();
  const float bent = std::sqrt(std::max(1 - line.squaredNorm(), 0.0f));
  sketch.marks.col(mark_of(side, elbow)) =
      root + sketch.from_own(side, line + aside * bent) * (sketch.arm_m / 2);
}

void Sketcher::bridge(Side side, double from_s, double to_s, const Vec3& surprise) {
  for (Sketch& old : past_) {
    const float share = saturate(static_cast<float>((old.time_s - from_s) / (to_s - from_s)));
    old.marks.col(mark_of(side, wrist)) += surprise * share;
    if (!old.shows(side, elbow)) old.marks.col(mark_of(side, elbow)) += surprise * (share / 2);
  }
}

/// What has been out of sight for more than a moment is taken to hang straight down.
void Sketcher::place_leg(Side side, Sketch& sketch) {
  constexpr double moment_s = 0.15;
  for (const int i : {mark_of(side, knee), mark_of(side, ankle)}) {
    if (sketch.seen[i]) continue;
    const bool lately = !past_.empty() && seen_s_[i] > past_.front().time_s &&
                        sketch.time_s - seen_s_[i] < moment_s;
    const Vec3 bone = lately ? Vec3(now().marks.col(i) - now().marks.col(i - 1))
                             : Vec3(-up() * (sketch.leg_m / 2));
    sketch.marks.col(i) = sketch.marks.col(i - 1) + bone;
  }
  if (!sketch.shows(side, knee) && sketch.shows(side, ankle))
    sketch.marks.col(mark_of(side, knee)) = (sketch.at(side, hip) + sketch.at(side, ankle)) / 2;
}

}  // namespace umwelt
