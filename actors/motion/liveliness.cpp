#include "actors/motion/liveliness.hpp"

namespace umwelt {

void Liveliness::step(const Skeleton& skeleton, bool idle, float speed_mps, Posture& posture) {
  exertion_ = mix(exertion_, saturate((speed_mps - 1.5f) / 1.5f), ease_per_tick(12));
  breath_rad_ = wrap_angle(breath_rad_ + 2 * pi * tick_s / mix(4.2f, 1.5f, exertion_));
  posture.breath = std::sin(breath_rad_) * (1 + 1.5f * exertion_);

  next_shift_s_ -= tick_s;
  if (!idle) {
    favoured_leg_ = 0;
    next_shift_s_ = 1.5f;
  } else if (next_shift_s_ < 0) {
    const bool to_right = favoured_leg_ == 0 ? random_.uniform() < 0.5f : favoured_leg_ < 0;
    favoured_leg_ = (to_right ? 1.0f : -1.0f) * random_.uniform(0.4f, 1);
    next_shift_s_ = random_.uniform(4, 10);
  }
  // The hip over the standing leg goes out and up, and the shoulders tilt the other way.
  const float weight = weight_.follow(favoured_leg_, idle ? 1.8f : 0.6f);
  posture.sway_m += 0.038f * skeleton.scale * weight;
  posture.pelvis_roll_rad += radians(4) * weight;
  posture.pelvis_yaw_rad -= radians(3) * weight;
}

}  // namespace umwelt
