#pragma once
#include <array>
#include <optional>

#include "body/hand/hand_joints.hpp"
#include "core/geometry.hpp"
#include "core/hand_shape.hpp"

// What a runtime reports, in its own reference space. What it does not vouch for is left out.
namespace umwelt {

struct ControllerReading {
  Transform grip;  ///< OpenXR's grip pose: -Z runs up the handle, and +Y toward the wrist.
  float squeeze = 0;
  float trigger = 0;
};

struct HandReading {
  std::optional<HandJoints> joints;
  std::optional<ControllerReading> controller;
};

struct Readings {
  double time_s = 0;
  std::optional<Transform> head;
  std::array<HandReading, 2> hands;
};

/// Notice that the reference space may move.
struct SpaceChange {
  double time_s = 0;
  std::optional<Transform> old_from_new;
};

}  // namespace umwelt
