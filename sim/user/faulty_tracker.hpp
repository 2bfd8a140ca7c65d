#pragma once
#include <deque>

#include "core/input.hpp"
#include "core/random.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

/// Makes perfect tracking like a real headset's: late, drifting, and now and then lost.
class FaultyTracker {
 public:
  FaultyTracker(const TrackingFaults& faults, std::uint64_t seed);

  /// Once a tick. With no faults it returns `truth`, bit for bit.
  Tracking track(const Tracking& truth);

 private:
  /// A vector that wanders smoothly about zero, with a root mean square length of 1.
  struct Drift {
    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero();
  };
  struct PoseDrift {
    Drift position;
    Drift rotation;
  };

  Tracking delayed(const Tracking& truth);
  Vec3 advance(Drift& drift, Random& random) const;
  void disturb(Transform& pose, PoseDrift& drift, float noise_m, Random& random) const;
  void drop_out(TrackedHand& hand, Tick& lost_until);

  TrackingFaults faults_;
  Random noise_;
  Random body_noise_;  ///< Apart, so that head and hands drift alike with and without a body.
  Random losses_;
  Tick tick_ = 0;
  std::deque<Tracking> past_;  ///< Newest first.
  PoseDrift head_;
  std::array<PoseDrift, 2> wrists_;
  std::array<PoseDrift, body_spot_count> spots_;
  std::array<std::array<Drift, 5>, 2> bends_;
  std::array<Tick, 2> lost_until_{};
};

}  // namespace umwelt
