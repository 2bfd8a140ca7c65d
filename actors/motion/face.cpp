#include "actors/motion/face.hpp"

#include "actors/motion/demeanour/manner.hpp"
#include "body/morphs.hpp"

namespace umwelt {

Expression Face::step(const Gaze& gaze, float warmth, float tiredness, const Manner& manner) {
  since_blink_s_ += tick_s;
  // People tend to blink with a large shift of gaze.
  const bool looking_away = gaze.error_rad() > radians(35) && since_blink_s_ > 1.2f;
  if (looking_away || since_blink_s_ * std::max(1 + manner.blinking, 0.2f) > next_blink_s_) {
    since_blink_s_ = 0;
    next_blink_s_ = random_.uniform(2, 6);
  }
  // Slow blinks are for those who blink seldom.
  const float opening_s = 0.24f - 0.08f * std::clamp(manner.blinking, -1.0f, 0.5f);
  const float blinking =
      smoothstep(0, 0.07f, since_blink_s_) * smoothstep(opening_s, 0.09f, since_blink_s_);

  Expression face = manner.face;
  for (float& weight : face) weight = saturate(weight);
  const float lowered =
      std::max(0.4f * saturate(-gaze.eye_pitch_rad() / radians(30)), 0.3f * tiredness);
  // Lids that merely droop go up with the eyes.
  const float raised =
      saturate(gaze.eye_pitch_rad() / radians(14)) * smoothstep(0.7f, 0.4f, face[blink]);
  const float shut = std::max(blinking, face[blink] * (1 - raised));
  face[blink] = mix(lowered, 1, shut);
  for (const Morph of_lids : {eyes_wide, eyes_narrow}) face[of_lids] *= 1 - shut;

  // Politeness gives way to what is really felt.
  const float sour = face[brow_down] + face[corners_down] + face[mouth_stretch] + face[smirk];
  const float polite = smoothstep(0.4f, 0, sour);
  warmth_.follow(warmth, 0.6f);
  face[smile] = std::max(face[smile], polite * 0.55f * smoothstep(0.6f, 1, warmth_.value));
  const float soft = polite * mix(0.25f * (1 - tiredness), 1, warmth_.value);
  face[soft_smile] = std::max(face[soft_smile], soft) * (1 - face[smile]);
  return face;
}

}  // namespace umwelt
