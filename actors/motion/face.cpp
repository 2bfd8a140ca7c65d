#include "actors/motion/face.hpp"

#include "body/morphs.hpp"

namespace umwelt {

Expression Face::step(const Gaze& gaze, float warmth, float tiredness) {
  since_blink_s_ += tick_s;
  // People tend to blink with a large shift of gaze.
  const bool looking_away = gaze.error_rad() > radians(35) && since_blink_s_ > 1.2f;
  if (looking_away || since_blink_s_ > next_blink_s_) {
    since_blink_s_ = 0;
    next_blink_s_ = random_.uniform(2, 6);
  }
  const float shut =
      smoothstep(0, 0.07f, since_blink_s_) * smoothstep(0.24f, 0.09f, since_blink_s_);
  const float lowered =
      std::max(0.4f * saturate(-gaze.eye_pitch_rad() / radians(30)), 0.3f * tiredness);
  warmth_.follow(warmth, 0.6f);

  Expression face{};
  face[blink] = mix(lowered, 1, shut);
  face[smile] = 0.55f * smoothstep(0.6f, 1, warmth_.value);
  face[soft_smile] = mix(0.25f * (1 - tiredness), 1, warmth_.value) * (1 - face[smile]);
  return face;
}

}  // namespace umwelt
