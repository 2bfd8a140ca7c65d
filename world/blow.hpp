#pragma once
#include "body/joints.hpp"
#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/time.hpp"

namespace umwelt {

/// A fist, foot or shin that has landed on someone.
struct Blow {
  Tick tick = 0;
  EntityId by = EntityId::none;
  Joint with = Joint::hips;
  EntityId on = EntityId::none;
  Joint part = Joint::hips;
  Vec3 position = Vec3::Zero();
  Vec3 impulse_ns = Vec3::Zero();  ///< On whoever is struck.
  float speed_mps = 0;             ///< At which the two met.
  bool blocked = false;            ///< A forearm or a hand took it.
};

}  // namespace umwelt
