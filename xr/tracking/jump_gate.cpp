#include "xr/tracking/jump_gate.hpp"

namespace umwelt {

bool JumpGate::admits(const Vec3& position, double time_s) {
  constexpr float jitter_m = 0.05f;
  constexpr double longest_doubt_s = 0.15;
  if (!position.allFinite()) return false;
  if (last_) {
    const float reach_m = jitter_m + top_speed_mps_ * static_cast<float>(time_s - last_->time_s);
    last_->time_s = time_s;
    if ((position - last_->position).norm() > reach_m) {
      doubted_since_s_ = doubted_since_s_.value_or(time_s);
      if (time_s - *doubted_since_s_ < longest_doubt_s) return false;
    }
  }
  last_ = {position, time_s};
  doubted_since_s_.reset();
  return true;
}

}  // namespace umwelt
