#include "perception/memory/flight.hpp"

#include "core/pooled.hpp"
#include "core/sweep.hpp"

namespace umwelt {
namespace {

constexpr Tick horizon = ticks_per_second * 5 / 2;
/// Two fixes further apart than this may have anything between them.
constexpr Tick longest_gap = ticks_per_second * 3 / 5;
/// A fix this many errors off the path is not on it.
constexpr float surprising = 4.5f;
/// What air and spin may do to its velocity, in m²/s² a second.
constexpr float unsteadiness = 0.02f;
/// The error of the velocity that a bounce is expected to leave, as a share of the speed.
constexpr float bounce_error = 0.08f;
constexpr float rolling_mps = 0.5f;

constexpr float squared(float x) { return x * x; }

/// Those that a ball could get to within so many ticks, however it bounces.
pooled::Vector<Surface> within_reach(Surfaces surfaces, const Flight::Moment& from, float radius_m,
                                     Tick ticks) {
  const float span_s = seconds_in(ticks + 1);
  const float fastest_mps = from.velocity_mps.norm() + falling_mps2().norm() * span_s;
  pooled::Vector<Surface> near;
  for (const Surface& surface : surfaces) {
    if (surface.shape->bounds().exteriorDistance(surface.pose.inverse() * from.position) <
        radius_m + fastest_mps * span_s)
      near.push_back(surface);
  }
  return near;
}

}  // namespace

bool Flight::shows_motion(const Fix& fix) const {
  if (!last_ || fix.tick <= last_->tick) return false;
  return covers(fix.tick) ||
         (fix.tick - last_->tick <= longest_gap &&
          (fix.position - last_->position).norm() > 0.01f + 2 * (fix.sigma_m + last_->sigma_m));
}

void Flight::see(const Fix& fix, float radius_m, Surfaces surfaces) {
  if (!shows_motion(fix)) {
    // Quick glances at something far away show it to move only after several.
    if (!path_.empty() || !last_ || fix.tick - last_->tick > ticks_per_second / 10) last_ = fix;
    path_.clear();
    return;
  }
  std::optional<Moment> now;
  if (covers(fix.tick)) {
    now = correct(fix);
  } else {
    const float gap_s = seconds_in(fix.tick - last_->tick);
    const float variance = squared(fix.sigma_m);
    now = {fix.position, (fix.position - last_->position) / gap_s + falling_mps2() * (gap_s / 2)};
    doubt_ = {variance, variance / gap_s, (variance + squared(last_->sigma_m)) / squared(gap_s)};
    began_ = last_->tick;
    fixes_ = 2;
    landing_.reset();
  }
  last_ = fix;
  path_.clear();
  if (now && !now->rolling) foresee(*now, radius_m, surfaces);
}

void Flight::let_go(const Fix& fix, const Vec3& velocity_mps, float radius_m, Surfaces surfaces) {
  last_ = fix;
  doubt_ = {squared(fix.sigma_m), 0, squared(0.3f)};
  began_ = fix.tick;
  fixes_ = 1;
  landing_.reset();
  foresee({fix.position, velocity_mps}, radius_m, surfaces);
}

void Flight::give_up() {
  last_.reset();
  path_.clear();
}

bool Flight::is_evident() const {
  if (path_.empty() || fixes_ < 3) return false;
  const float sag_m = falling_mps2().norm() * squared(seconds_in(seen_at() - began_)) / 8;
  // Were it going straight, a fix would have fallen off so deep a curve by now.
  return sag_m > 0.01f + 2 * surprising * last_->sigma_m;
}

const Flight::Moment& Flight::at(Tick tick) const {
  return path_[static_cast<std::size_t>(std::clamp(tick, seen_at(), ends()) - seen_at())];
}

float Flight::sigma_at(Tick tick) const { return std::sqrt(doubt_at(tick).position); }

Flight::Doubt Flight::doubt_at(Tick tick) const {
  Doubt doubt = doubt_;
  for (Tick step = seen_at(); step < tick; ++step) {
    doubt.position += (2 * doubt.shared + doubt.velocity * tick_s) * tick_s;
    doubt.shared += doubt.velocity * tick_s;
    doubt.velocity += unsteadiness * tick_s;
    if (at(step + 1).bounces == at(step).bounces) continue;
    doubt.position += squared(0.01f);
    doubt.velocity += squared(bounce_error) * at(step).velocity_mps.squaredNorm();
  }
  return doubt;
}

std::optional<Flight::Moment> Flight::correct(const Fix& fix) {
  Moment now = at(fix.tick);
  const Doubt doubt = doubt_at(fix.tick);
  const Vec3 surprise = fix.position - now.position;
  const float variance = doubt.position + squared(fix.sigma_m) + 1e-6f;
  if (surprise.squaredNorm() > squared(surprising) * variance) return std::nullopt;

  now.position += surprise * (doubt.position / variance);
  now.velocity_mps += surprise * (doubt.shared / variance);
  const float kept = 1 - doubt.position / variance;
  doubt_ = {doubt.position * kept, doubt.shared * kept,
            doubt.velocity - squared(doubt.shared) / variance};
  ++fixes_;
  learn(now, fix);
  return now;
}

void Flight::learn(const Moment& now, const Fix& fix) {
  constexpr float rate = 0.3f;
  for (Tick tick = seen_at(); tick < fix.tick; ++tick) {
    if (at(tick + 1).bounces != at(tick).bounces) landing_ = {tick, at(tick).velocity_mps};
  }
  if (!landing_ || ++landing_->fixes_since < 3 || doubt_.velocity > squared(0.15f)) return;
  const Vec3& before = landing_->arriving_mps;
  const Vec3 after = now.velocity_mps - falling_mps2() * seconds_in(fix.tick - landing_->tick);
  // A dead bounce says more about what it fell on than about the ball.
  if (before.y() < -2 && after.y() > -0.4f * before.y()) {
    kept_outward_ = mix(kept_outward_, saturate(after.y() / -before.y()), rate);
    if (const float along_mps = horizontal(before).norm(); along_mps > 2) {
      kept_along_ = mix(kept_along_, saturate(horizontal(after).norm() / along_mps), rate);
    }
  }
  landing_.reset();
}

void Flight::foresee(Moment from, float radius_m, Surfaces surfaces) {
  path_.assign(1, from);
  constexpr Tick stretch = ticks_per_second / 4;
  pooled::Vector<Surface> near;
  for (Tick tick = 0; tick < horizon; ++tick) {
    if (tick % stretch == 0) near = within_reach(surfaces, from, radius_m, stretch);
    Vec3 mean_mps = from.velocity_mps + falling_mps2() * (tick_s / 2);
    const auto touch = sweep(near, {from.position, radius_m}, mean_mps * tick_s);
    const float share = touch ? touch->share : 1;
    from.position += mean_mps * (share * tick_s);
    if (touch) {
      const float closing_mps = -mean_mps.dot(touch->normal);
      const Vec3 along_mps = mean_mps + touch->normal * closing_mps;
      from.rolling = closing_mps < rolling_mps;
      from.bounces += from.rolling ? 0 : 1;
      mean_mps =
          from.rolling
              ? along_mps
              : Vec3(along_mps * kept_along_ + touch->normal * (closing_mps * kept_outward_));
      from.position += mean_mps * ((1 - share) * tick_s);
    }
    from.velocity_mps = mean_mps + falling_mps2() * (tick_s / 2);
    path_.push_back(from);
  }
}

}  // namespace umwelt
