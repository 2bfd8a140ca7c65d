#pragma once
#include "perception/gestures/arm_signals.hpp"
#include "perception/gestures/dips.hpp"
#include "perception/gestures/strike_watch.hpp"
#include "perception/gestures/taught.hpp"

namespace umwelt {

/// Reads one person's gestures as they happen, from glimpses at any rate. It never looks ahead.
class Recogniser {
 public:
  /// The networks must outlive it.
  explicit Recogniser(const GestureNetworks& networks = fitted_networks()) : networks_(&networks) {}

  void learn(std::shared_ptr<const TaughtGesture> gesture) {
    taught_.emplace_back(std::move(gesture));
  }
  /// The reading holds until the next glimpse. One that is no later than the last tells nothing.
  const GestureReading& see(const Glimpse& glimpse);

 private:
  const GestureNetworks* networks_;
  std::optional<double> seen_s_;
  Sketcher sketcher_;
  std::array<HandWatch, 2> hands_{HandWatch(left), HandWatch(right)};
  std::array<StrikeWatch, 4> limbs_{StrikeWatch(striking_limbs[0]), StrikeWatch(striking_limbs[1]),
                                    StrikeWatch(striking_limbs[2]), StrikeWatch(striking_limbs[3])};
  ArmSignals arms_;
  Dips dips_;
  std::vector<TaughtWatch> taught_;
  GestureReading reading_;
};

/// All the news of a recording, in order.
std::vector<Gesture> recognise_all(std::span<const Glimpse> glimpses, Recogniser recogniser);

}  // namespace umwelt
