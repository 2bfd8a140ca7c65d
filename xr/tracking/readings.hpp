#pragma once
#include <array>
#include <optional>

#include "body/hand/hand_joints.hpp"
#include "body/spots.hpp"
#include "core/geometry.hpp"
#include "core/hand_shape.hpp"

// What a runtime reports, in its own reference space. What it does not vouch for is left out.
namespace umwelt {

struct ControllerReading {
  Transform grip;  ///< OpenXR's grip pose: -Z runs up the handle, and +Y toward the wrist.
  float squeeze = 0;
  float trigger = 0;
  std::optional<Transform> aim;  ///< From its nose, along -Z.
  Vec2 stick = Vec2::Zero();     ///< Or the trackpad: to the right and forward, up to 1.
};

struct HandReading {
  std::optional<HandJoints> joints;
  std::optional<ControllerReading> controller;
};

struct Readings {
  double time_s = 0;
  std::optional<Transform> head;
  std::array<HandReading, 2> hands;
  BodySpots joints;              ///< Of a tracked body, with our axes.
  BodySpots trackers;            ///< Strapped on anyhow, near those joints.
  std::optional<Vec2> bounds_m;  ///< Of the clear floor, about the space's origin.
};

/// Notice that the reference space may move.
struct SpaceChange {
  double time_s = 0;
  std::optional<Transform> old_from_new;
  bool is_ours = true;  ///< If not, the notice is of another space.
};

}  // namespace umwelt
