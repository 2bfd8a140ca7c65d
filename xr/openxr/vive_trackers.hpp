#pragma once
#include "body/spots.hpp"
#include "xr/openxr/actions.hpp"

namespace umwelt::openxr {

/// XR_HTCX_vive_tracker_interaction. Where the system lacks it, no tracker is ever found.
class ViveTrackers {
 public:
  /// `actions` must outlive it.
  ViveTrackers(const System& system, Actions& actions);

  /// The trackers' own poses, by the roles that the user has given them.
  [[nodiscard]] BodySpots read(XrSpace base, XrTime time) const;

 private:
  const Actions* actions_;
  XrAction pose_ = XR_NULL_HANDLE;
  std::array<XrPath, body_spot_count> roles_{};
  std::array<Owned<XrSpace>, body_spot_count> spaces_;
};

}  // namespace umwelt::openxr
