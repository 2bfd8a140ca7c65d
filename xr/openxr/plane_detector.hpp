#pragma once
#include "xr/openxr/calls.hpp"
#include "xr/room/plane.hpp"

namespace umwelt::openxr {

/// XR_EXT_plane_detection, which the system must have. It searches again and again.
class PlaneDetector {
 public:
  /// Throws std::runtime_error if it is not allowed.
  PlaneDetector(const System& system, XrSession session);
  PlaneDetector(const PlaneDetector&) = delete;
  PlaneDetector& operator=(const PlaneDetector&) = delete;
  ~PlaneDetector();

  /// Once a frame. In a frame in which a search has ended, gives all that it found. Throws
  /// std::runtime_error if the runtime gives up.
  std::optional<std::vector<Plane>> poll(XrSpace space, XrTime time,
                                         const Transform& scene_from_space);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace umwelt::openxr
