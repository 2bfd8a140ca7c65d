#pragma once
#include "xr/openxr/calls.hpp"
#include "xr/tracking/readings.hpp"

namespace umwelt::openxr {

/// XR_EXT_hand_tracking. Where the system lacks it, no hand is ever found.
class HandTrackers {
 public:
  HandTrackers(const System& system, XrSession session);

  /// Nothing unless every joint's place is valid.
  [[nodiscard]] std::optional<HandJoints> read(Side side, XrSpace base, XrTime time) const;

 private:
  PFN_xrLocateHandJointsEXT locate_ = nullptr;
  std::array<Owned<XrHandTrackerEXT>, 2> trackers_;
};

}  // namespace umwelt::openxr
