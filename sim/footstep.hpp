#pragma once
#include "body/wanted_pose.hpp"
#include "world/snapshot.hpp"

namespace umwelt {

/// The sound of a foot coming down as a person goes from `state` to `wanted`. A walk is about 53 dB
/// at a metre and a slow one 42; a deep crouch takes 9 dB off.
inline Sound footstep(const PersonState& state, const WantedPose& wanted, Side side) {
  const float speed_mps = (wanted.ground.position - state.ground.position).norm() / tick_s;
  const float eyes_m = between_eyes(wanted.pose).position.y() - wanted.ground.position.y();
  const float upright = smoothstep(0.62f, 0.86f, eyes_m / state.person->appearance.height_m);
  return {SoundKind::footstep, state.person->id, wanted.pose[joint(side, Limb::foot)].position,
          27 + 9 * upright + 13 * std::min(speed_mps, 2.0f)};
}

}  // namespace umwelt
