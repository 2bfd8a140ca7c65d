#include "bench/gestures/hindsight.hpp"

namespace umwelt::bench {
namespace {

/// One limb through a recording. Frames beyond its ends are its ends, and lengths are the limb's.
class LimbSeries {
 public:
  LimbSeries(const Footage& footage, StrikingLimb limb)
      : glimpses_(footage.glimpses), limb_(limb), frame_s_(glimpses_[1].time_s) {
    for (int i = 0; i < size(); ++i) {
      length_m_ += ((at(i, 1) - at(i, 0)).norm() + (at(i, 2) - at(i, 1)).norm()) /
                   static_cast<float>(size());
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(glimpses_.size()); }
  [[nodiscard]] int frames(double seconds) const {
    return static_cast<int>(std::lround(seconds / frame_s_));
  }
  [[nodiscard]] double time_s(int i) const { return i * frame_s_; }

  [[nodiscard]] Vec3 reach(int i) const { return (at(i, 2) - at(i, 0)) / length_m_; }
  [[nodiscard]] Vec3 from_trunk(int i) const {
    return (at(i, 2) - (at(i, 0) + at(i, 0, true)) / 2) / length_m_;
  }
  [[nodiscard]] float out(int i) const { return horizontal(from_trunk(i)).norm(); }
  [[nodiscard]] float lift(int i) const { return (at(i, 2) - at(i, 2, true)).y() / length_m_; }
  [[nodiscard]] float lower_bone_rise(int i) const {
    return (at(i, 2) - at(i, 1)).normalized().y();
  }
  [[nodiscard]] float speed_mps(int i) const {
    return (at(i + 1, 2) - at(i - 1, 2)).norm() / static_cast<float>(2 * frame_s_);
  }
  /// How its end moves over a time about a frame: away from the trunk, up, and round inward.
  [[nodiscard]] Vec3 sweep(int i, double before_s, double after_s) const {
    const Vec3 away = horizontal(from_trunk(i)).normalized();
    const Vec3 moved = from_trunk(i + frames(after_s)) - from_trunk(i - frames(before_s));
    return {moved.dot(away), moved.y(), moved.dot(up().cross(away)) * sign(limb_.side)};
  }

  template <class Measure>
  [[nodiscard]] float most(int i, double before_s, double after_s, Measure measure) const {
    float best = -1e9f;
    for (int j = i - frames(before_s); j <= i + frames(after_s); ++j)
      best = std::max(best, measure(j));
    return best;
  }

 private:
  [[nodiscard]] Vec3 at(int i, int link, bool of_twin = false) const {
    const StrikingLimb limb{of_twin ? other(limb_.side) : limb_.side, limb_.is_leg};
    return glimpses_[std::clamp(i, 0, size() - 1)].marks[limb.root() + link].value_or(Vec3::Zero());
  }

  const std::vector<Glimpse>& glimpses_;
  StrikingLimb limb_;
  double frame_s_;
  float length_m_ = 0;
};

/// The frame at which a measure first comes near the peak that it has at `peak`.
template <class Measure>
int arrival(int peak, float share, Measure measure) {
  int i = peak;
  while (i > 0 && measure(i - 1) > share * measure(peak)) --i;
  return i;
}

Strike kind_of_punch(const LimbSeries& arm, int landed) {
  const float reach = arm.most(landed, 0, 0.07, [&](int i) { return arm.reach(i).norm(); });
  const Vec3 sweep = arm.sweep(landed, 0.05, 0.07);
  if (reach > 0.9f) return Strike::straight;
  if (sweep.y() > 0.35f && arm.lower_bone_rise(landed + arm.frames(0.07)) > 0.65f)
    return Strike::uppercut;
  return sweep.z() > 0.6f ? Strike::hook : Strike::straight;
}

/// A punch is a peak of the fist's distance from the trunk, fast, high enough, and by one arm.
void find_punches(Footage& footage, Side side) {
  const StrikingLimb limb{side, false};
  const LimbSeries arm(footage, limb);
  const LimbSeries twin(footage, {other(side), false});
  const auto out = [&](int i) { return arm.out(i); };
  for (int peak = 0; peak < arm.size(); ++peak) {
    if (out(peak) < 0.65f || out(peak) < arm.most(peak, 0.18, 0.18, out)) continue;
    const int landed = arrival(peak, 0.96f, out);
    const double landed_s = arm.time_s(landed);
    const float gain = out(peak) + arm.most(landed, 0.35, 0, [&](int i) { return -out(i); });
    const float speed_mps = arm.most(landed, 0.25, 0, [&](int i) { return arm.speed_mps(i); });
    if (gain < 0.2f || speed_mps < 1.2f || arm.reach(landed).y() < -0.45f) continue;
    const Vec3 sweep = arm.sweep(landed, 0.1, 0);
    const bool with_both =
        twin.out(landed) > 0.75f && twin.sweep(landed, 0.1, 0).x() > 0.6f * sweep.x();
    if (with_both || sweep.y() < -0.3f) continue;
    // A bent arm is swung from further back.
    const Strike kind = kind_of_punch(arm, landed);
    const double lead_s = kind == Strike::straight ? 0.14 : 0.22;
    footage.doubtful.push_back({limb, landed_s - lead_s - 0.06, landed_s + 0.08});
    if (gain > 0.38f && speed_mps > 2.2f && sweep.z() > -0.1f)
      footage.landings.push_back({limb, kind, landed_s, lead_s});
  }
}

void find_kicks(Footage& footage, Side side) {
  const StrikingLimb limb{side, true};
  const LimbSeries leg(footage, limb);
  const auto lift = [&](int i) { return leg.lift(i); };
  for (int peak = 0; peak < leg.size(); ++peak) {
    if (lift(peak) < 0.35f || lift(peak) < leg.most(peak, 0.5, 0.5, lift)) continue;
    const double landed_s = leg.time_s(arrival(peak, 0.9f, lift));
    const double lead_s = landed_s - leg.time_s(arrival(peak, 0.3f, lift));
    footage.landings.push_back({limb, Strike::kick, landed_s, std::min(lead_s, 0.3)});
    footage.doubtful.push_back({limb, landed_s - 0.5, leg.time_s(peak) + 0.15});
  }
}

/// The labels say which limb and roughly when, so only the moment is left to find.
void time_labelled(Footage& footage, const Stretch& stretch) {
  const LimbSeries series(footage, stretch.limb);
  const auto measure = [&](int i) { return stretch.limb.is_leg ? series.lift(i) : series.out(i); };
  const int first = series.frames(stretch.from_s);
  const int last = series.frames(stretch.to_s);
  if (last - first < 4) return;
  const float most = series.most(first, 0, stretch.to_s - stretch.from_s, measure);
  int landed = first;
  while (landed < last && measure(landed) < 0.88f * most) ++landed;
  const double landed_s = series.time_s(landed);
  const double rising_s = landed_s - series.time_s(arrival(landed, 0.35f, measure));
  footage.landings.push_back({stretch.limb, stretch.limb.is_leg ? Strike::kick : Strike::straight,
                              landed_s + 0.02,
                              stretch.limb.is_leg ? std::clamp(rising_s, 0.1, 0.3) : 0.14});
  footage.doubtful.push_back(
      {stretch.limb, landed_s - (stretch.limb.is_leg ? 0.5 : 0.3), landed_s + 0.2});
}

}  // namespace

void find_landings(Footage& footage) {
  for (const Stretch& stretch : footage.labelled) time_labelled(footage, stretch);
  for (const Side side : sides) {
    for (const Stretch& stretch : footage.exempt)
      footage.doubtful.push_back({{side, false}, stretch.from_s, stretch.to_s});
    if (footage.description.starts_with("Backfist")) {
      footage.doubtful.push_back({{side, false}, 0, footage.glimpses.back().time_s});
    } else if (footage.kind == "punch" || footage.kind == "mixed") {
      find_punches(footage, side);
    }
    if (footage.kind == "kick" || footage.kind == "mixed") find_kicks(footage, side);
  }
}

std::vector<Landing> full_extensions(const Footage& footage) {
  std::vector<Landing> peaks;
  for (const Side side : sides) {
    const LimbSeries arm(footage, {side, false});
    const auto reach = [&](int i) { return arm.reach(i).norm(); };
    for (int i = 0; i < arm.size(); ++i) {
      if (reach(i) > 0.8f && reach(i) >= arm.most(i, 0.15, 0.15, reach) &&
          arm.most(i, 0.2, 0, [&](int j) { return arm.speed_mps(j); }) > 3)
        peaks.push_back({{side, false}, Strike::straight, arm.time_s(i)});
    }
  }
  return peaks;
}

}  // namespace umwelt::bench
