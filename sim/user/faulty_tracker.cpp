#include "sim/user/faulty_tracker.hpp"

#include "core/tracking.hpp"

namespace umwelt {
namespace {

constexpr Tick drift_period = ticks_per_second / 4;
/// An angle is as wrong as if the noise were at the end of a lever this long.
constexpr float lever_m = 0.3f;
/// Headsets know where they are far better than where the hands are.
constexpr float head_share = 0.2f;
constexpr float shortest_dropout_s = 0.1f;
constexpr float longest_dropout_s = 0.3f;

}  // namespace

FaultyTracker::FaultyTracker(const TrackingFaults& faults, std::uint64_t seed)
    : faults_(faults),
      noise_(seed, "user/noise"),
      body_noise_(seed, "user/body noise"),
      losses_(seed, "user/dropouts") {}

Tracking FaultyTracker::track(const Tracking& truth) {
  Tracking tracking = delayed(truth);
  if (!faults_.body) tracking.body = {};
  if (faults_.noise_m > 0) {
    disturb(tracking.head, head_, faults_.noise_m * head_share, noise_);
    for (const Side side : sides) {
      TrackedHand& hand = tracking.hands[side];
      disturb(hand.wrist, wrists_[side], faults_.noise_m, noise_);
      for (const Finger finger : fingers) {
        Eigen::Map<Vec3>(hand.shape[finger].bend_rad.data()) +=
            advance(bends_[side][finger], noise_) * (faults_.noise_m / lever_m);
      }
    }
    for (std::size_t i = 0; i < body_spot_count; ++i) {
      if (auto& spot = tracking.body[i]) disturb(*spot, spots_[i], faults_.noise_m, body_noise_);
    }
  }
  for (const Side side : sides) drop_out(tracking.hands[side], lost_until_[side]);
  ++tick_;
  return tracking;
}

Tracking FaultyTracker::delayed(const Tracking& truth) {
  const float delay_ticks = faults_.delay_s * ticks_per_second;
  const auto whole = static_cast<std::size_t>(delay_ticks);
  past_.push_front(truth);
  if (past_.size() > whole + 2) past_.pop_back();
  const auto ago = [&](std::size_t ticks) { return past_[std::min(ticks, past_.size() - 1)]; };
  return mix(ago(whole), ago(whole + 1), delay_ticks - std::floor(delay_ticks));
}

Vec3 FaultyTracker::advance(Drift& drift, Random& random) const {
  const Tick phase = tick_ % drift_period;
  if (phase == 0) drift = {drift.to, random.normal_vector() * std::numbers::inv_sqrt3_v<float>};
  // Weights on a circle keep the variance, which a straight blend would halve midway.
  const float angle = pi / 2 * smoothstep(0, drift_period, static_cast<float>(phase));
  return drift.from * std::cos(angle) + drift.to * std::sin(angle);
}

void FaultyTracker::disturb(Transform& pose, PoseDrift& drift, float noise_m,
                            Random& random) const {
  pose.position += advance(drift.position, random) * noise_m;
  pose.rotation =
      from_rotation_vector(advance(drift.rotation, random) * (noise_m / lever_m)) * pose.rotation;
}

void FaultyTracker::drop_out(TrackedHand& hand, Tick& lost_until) {
  // The hands share the rate between them.
  if (losses_.uniform() < faults_.dropouts_per_s * tick_s / 2) {
    lost_until = tick_ + ticks_in(losses_.uniform(shortest_dropout_s, longest_dropout_s));
  }
  if (tick_ >= lost_until) return;
  // What runtimes have been known to report of a lost hand: near the origin, in any shape.
  hand = {false,
          {losses_.normal_vector() * 0.05f, from_rotation_vector(losses_.normal_vector())},
          curled_hand(losses_.uniform())};
}

}  // namespace umwelt
