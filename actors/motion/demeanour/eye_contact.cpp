#include "actors/motion/demeanour/eye_contact.hpp"

#include "core/time.hpp"

namespace umwelt {

Vec2 EyeContact::step(std::optional<float> face_m, bool may_avert, const Manner& manner) {
  if (!face_m || !may_avert) {
    averted_rad_.reset();
    until_change_s_ = std::max(until_change_s_, 1.5f);
  }
  if (!face_m) return Vec2::Zero();

  const float shyness = std::max(1 + manner.averting, 0.05f);
  until_change_s_ -= tick_s * (averted_rad_ ? 1 : shyness);
  if (until_change_s_ < 0 && averted_rad_) {
    averted_rad_.reset();
    until_change_s_ = random_.uniform(3, 7);
  } else if (until_change_s_ < 0) {
    const float aside_rad = radians(random_.uniform(8, 15));
    const float to_left = random_.uniform() < 0.5f ? 1 : -1;
    averted_rad_ = Vec2(radians(random_.uniform(-8, 0)) - manner.downcast_rad, to_left * aside_rad);
    until_change_s_ = random_.uniform(0.4f, 0.9f) * std::sqrt(shyness);
  }
  if (averted_rad_) return *averted_rad_;

  dwell_s_ -= tick_s;
  if (dwell_s_ < 0) {
    const bool to_mouth = spot_m_.x() == 0 && random_.uniform() < 0.3f;
    spot_m_ =
        to_mouth ? Vec2(-0.065f, spot_m_.y() / 10) : Vec2(0, spot_m_.y() > 0 ? -0.032f : 0.032f);
    dwell_s_ = to_mouth ? random_.uniform(0.25f, 0.5f) : random_.uniform(0.4f, 1.3f);
  }
  return spot_m_ / std::max(*face_m, 0.4f);
}

}  // namespace umwelt
