#include "perception/memory/course.hpp"

#include <span>

namespace umwelt {
namespace {

constexpr std::size_t most_fixes = 24;
constexpr std::size_t fewest_fixes = 4;
/// After a gap this long, the old fixes say nothing of how it moves now.
constexpr Tick longest_gap = ticks_per_second * 5 / 4;
/// What rises or falls soon meets the floor, or the end of someone's reach.
constexpr float vertical_slowing_s = 0.2f;

struct Line {
  Vec3 velocity_mps;
  float sigma_mps;
  float misfit;  ///< About 1 if the fixes stray from it only by their own error.
};

/// Weighted least squares, through two fixes or more.
[[gnu::flatten]] Line fit(std::span<const Fix> fixes) {
  const auto weight = [](const Fix& fix) { return 1 / (fix.sigma_m * fix.sigma_m + 1e-6f); };
  const auto time_s = [&](const Fix& fix) {
    return static_cast<float>(fix.tick - fixes.back().tick) * tick_s;
  };
  const auto offset = [&](const Fix& fix) -> Vec3 { return fix.position - fixes.back().position; };
  float total = 0;
  float mean_s = 0;
  Vec3 mean = Vec3::Zero();
  for (const Fix& fix : fixes) {
    total += weight(fix);
    mean_s += (time_s(fix) - mean_s) * (weight(fix) / total);
    mean += (offset(fix) - mean) * (weight(fix) / total);
  }
  float spread = 0;
  Vec3 trend = Vec3::Zero();
  float scatter = 0;
  for (const Fix& fix : fixes) {
    const float dt = time_s(fix) - mean_s;
    spread += weight(fix) * dt * dt;
    trend += (offset(fix) - mean) * (weight(fix) * dt);
    scatter += (offset(fix) - mean).squaredNorm() * weight(fix);
  }
  const float freedom = 3 * std::max(static_cast<float>(fixes.size()) - 2, 1.0f);
  const float misfit = std::max(scatter - trend.squaredNorm() / spread, 0.0f) / freedom;
  // Fixes in a row err alike, so however many there are it must go further than one errs.
  const float shared_mps =
      std::sqrt(static_cast<float>(fixes.size()) / total) / -time_s(fixes.front());
  return {trend / spread, std::max(std::sqrt(std::max(misfit, 1.0f) / spread), 0.7f * shared_mps),
          misfit};
}

}  // namespace

void Speedometer::add(const Fix& fix) {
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
  for (std::span<const Fix> latest = fixes_; latest.size() >= 2; latest = latest.subspan(1)) {
    const Line line = fit(latest);
    velocity_mps_ = line.velocity_mps;
    sigma_mps_ = line.sigma_mps;
    if (line.misfit < 1.3f || latest.size() <= fewest_fixes) break;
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
