#pragma once
#include "body/skeleton.hpp"
#include "core/input.hpp"
#include "xr/tracking/readings.hpp"

namespace umwelt {

/// Where a controller's grip pose is, in the frame of the wrist that holds it.
Transform wrist_from_grip(Side side);

/// Makes one hand of whatever the runtime reports: joints, a controller or both.
///
/// With both, the joints place the hand. They shape it too until a button is first squeezed: from
/// then on they are taken to be the runtime's guess at fingers that never leave the handle.
class HandReader {
 public:
  explicit HandReader(Side side) : side_(side) {}

  TrackedHand read(const Skeleton& skeleton, const HandReading& reading);

 private:
  Side side_;
  bool uses_buttons_ = false;
};

}  // namespace umwelt
