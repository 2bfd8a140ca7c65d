#include "perception/memory/course.hpp"

namespace umwelt {
namespace {

constexpr std::size_t most_fixes = 24;
constexpr std::size_t fewest_fixes = 4;
/// After a gap this long, the old fixes say nothing of how it moves now.
constexpr Tick longest_gap = ticks_per_second * 5 / 4;
/// What rises or falls soon meets the floor, or the end of someone's reach.
constexpr float vertical_slowing_s = 0.2f;

/// Weighted least squares, which takes one more fix at a time.
class LineFit {
 public:
  explicit LineFit(const Fix& origin) : origin_(origin) { add(origin); }

  /// Each is older than the last.
  void add(const Fix& fix) {
    const float weight = 1 / (fix.sigma_m * fix.sigma_m + 1e-6f);
    span_s_ = static_cast<float>(origin_.tick - fix.tick) * tick_s;
    const float dt = -span_s_ - mean_s_;
    const Vec3 dx = fix.position - origin_.position - mean_;
    const float share = weight / (total_ + weight);
    const float pull = total_ * share;
    ++count_;
    total_ += weight;
    mean_s_ += dt * share;
    mean_ += dx * share;
    spread_ += pull * dt * dt;
    trend_ += dx * (pull * dt);
    scatter_ += pull * dx.squaredNorm();
  }

  // These need two fixes or more.
  /// About 1 if the fixes stray from the line only by their own error.
  [[nodiscard]] float misfit() const {
    return std::max(scatter_ - trend_.squaredNorm() / spread_, 0.0f) /
           (3 * std::max(count_ - 2, 1.0f));
  }
  [[nodiscard]] Vec3 velocity_mps() const { return trend_ / spread_; }
  [[nodiscard]] float sigma_mps() const {
    // Fixes in a row err alike, so however many there are it must go further than one errs.
    const float shared_mps = std::sqrt(count_ / total_) / span_s_;
    return std::max(std::sqrt(std::max(misfit(), 1.0f) / spread_), 0.7f * shared_mps);
  }

 private:
  Fix origin_;
  float count_ = 0, span_s_ = 0, total_ = 0, mean_s_ = 0, spread_ = 0, scatter_ = 0;
  Vec3 mean_ = Vec3::Zero(), trend_ = Vec3::Zero();
};

}  // namespace

[[gnu::flatten]] void Speedometer::add(const Fix& fix) {
  if (!fixes_.empty()) {
    const Fix& last = fixes_.back();
    // A leap from rest is no speed; the fixes that follow will tell whether it goes on.
    const bool leaps =
        fixes_.size() >= fewest_fixes && sure_velocity_mps().isZero() &&
        (fix.position - last.position).norm() > 3 * std::hypot(fix.sigma_m, last.sigma_m);
    if (leaps || fix.tick <= last.tick || fix.tick - last.tick > longest_gap) fixes_.clear();
  }
  if (fixes_.size() == most_fixes) fixes_.erase(fixes_.begin());
  fixes_.push_back(fix);
  velocity_mps_.setZero();
  LineFit line(fix);
  for (std::size_t count = 2; count <= fixes_.size(); ++count) {
    line.add(fixes_[fixes_.size() - count]);
    if (count > fewest_fixes && line.misfit() >= 1.3f) continue;
    velocity_mps_ = line.velocity_mps();
    sigma_mps_ = line.sigma_mps();
  }
}

Vec3 Speedometer::sure_velocity_mps() const {
  // Any two fixes lie on a line, even those on either side of a jump.
  if (fixes_.size() < 3) return Vec3::Zero();
  return velocity_mps_ *
         smoothstep(0.02f + 3.5f * sigma_mps_, 0.04f + 5 * sigma_mps_, velocity_mps_.norm());
}

Vec3 Course::at(Tick tick) const {
  if (velocity_mps.isZero()) return from;
  const float elapsed_s =
      static_cast<float>(std::max<Tick>(std::min(tick, halts_at.value_or(tick)) - since, 0)) *
      tick_s;
  const auto coasted_s = [&](float time_constant_s) {
    return time_constant_s * (1 - std::exp(-elapsed_s / time_constant_s));
  };
  return from + horizontal(velocity_mps) * coasted_s(slowing_s) +
         up() * (velocity_mps.y() * coasted_s(vertical_slowing_s));
}

}  // namespace umwelt
