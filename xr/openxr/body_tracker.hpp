#pragma once
#include "body/spots.hpp"
#include "xr/openxr/calls.hpp"

namespace umwelt::openxr {

/// XR_FB_body_tracking, with the legs of XR_META_body_tracking_full_body. Where the system or this
/// build's headers lack them, no joint is ever found.
class BodyTracker {
 public:
  BodyTracker(const System& system, XrSession session);
  BodyTracker(const BodyTracker&) = delete;
  BodyTracker& operator=(const BodyTracker&) = delete;
  ~BodyTracker();

  /// With our axes.
  BodySpots read(XrSpace base, XrTime time);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt::openxr
