#include "actors/motion/demeanour/mood.hpp"

#include "actors/motion/demeanour/recipes.hpp"
#include "body/morphs.hpp"

namespace umwelt {
namespace {

/// A faint feeling has to show more than in proportion, to be seen at all.
float display_of(float intensity) { return 1.5f * intensity / (intensity + 0.5f); }

/// The strongest emotion keeps its look, and the others colour it.
Manner blend(const std::array<float, emotion_count>& intensities) {
  Manner manner;
  const float most = std::ranges::max(intensities);
  if (most <= 0) return manner;
  std::array<float, emotion_count> shares{};
  float total = 0;
  for (std::size_t i = 0; i < emotion_count; ++i)
    total += shares[i] = (intensities[i] / most) * (intensities[i] / most);
  for (std::size_t i = 0; i < emotion_count; ++i) {
    if (shares[i] == 0) continue;
    const EmotionRecipe& emotion = demeanour_recipes().emotions[i];
    manner.add(emotion.manner, display_of(most) * shares[i] / total);
    manner.add(emotion.strong, smoothstep(0.5f, 1, intensities[i]) * shares[i] / total);
  }
  return manner;
}

}  // namespace

float fade(Spring<float>& spring, float goal, float settle_s) {
  spring.follow(goal, settle_s);
  if (goal == 0 && spring.value < 5e-4f) spring = Spring<float>(0);
  return spring.value;
}

void Mood::step(const Demeanour& demeanour) {
  follow(demeanour.emotions);
  impulse_ = {};
  flinch(demeanour.startle);
  sign_with_head(demeanour.head_sign);
}

void Mood::follow(const Emotions& emotions) {
  std::array<float, emotion_count> on_face{};
  std::array<float, emotion_count> on_body{};
  for (std::size_t i = 0; i < emotion_count; ++i) {
    const float felt = saturate(emotions.values[i]);
    auto& [face, body] = shown_[i];
    on_face[i] = fade(face, felt, felt > face.value ? 0.3f : 1.3f);
    on_body[i] = fade(body, felt, felt > body.value ? 1.0f : 2.0f);
  }
  feeling_ = blend(on_body);
  feeling_.face = blend(on_face).face;
}

void Mood::flinch(float startle) {
  constexpr float held_s = 0.22f;
  startled_s_ += tick_s;
  if (startled_s_ > held_s) startle_ = 0;
  if (startle > startle_) {
    startle_ = saturate(startle);
    startled_s_ = 0;
  }
  if (fade(flinch_, startle_, startle_ > 0 ? 0.2f : 1.0f) == 0) return;
  impulse_.add(demeanour_recipes().flinch, flinch_.value);
  // The eyes shut first, however slight it is, and then open wide.
  impulse_.face[blink] = smoothstep(0, 0.04f, startled_s_) * smoothstep(0.24f, 0.12f, startled_s_);
}

void Mood::sign_with_head(HeadSign asked) {
  if (sign_ == HeadSign::none) {
    sign_ = asked;
    signed_s_ = 0;
  }
  if (sign_ == HeadSign::none) return;
  signed_s_ += tick_s;
  const float t = signed_s_ / (sign_ == HeadSign::nod ? 0.9f : 1.15f);
  if (t >= 1) {
    sign_ = HeadSign::none;
  } else if (sign_ == HeadSign::nod) {
    impulse_.head_rad.x() -= radians(8) * (1 - std::cos(4 * pi * t)) * (1 - 0.6f * t);
  } else {
    impulse_.head_rad.y() +=
        radians(13) * std::sin(5 * pi * t) * smoothstep(0, 0.15f, t) * smoothstep(1, 0.5f, t);
  }
}

}  // namespace umwelt
