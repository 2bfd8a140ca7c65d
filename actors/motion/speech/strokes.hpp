#pragma once
#include "actors/motion/speech/accents.hpp"
#include "core/hand_shape.hpp"

namespace umwelt {

/// Where a hand is in a gesture. Vectors are outward, up and forward for the hand's side.
struct HandHold {
  Vec3 wrist;  ///< From the shoulder, in arm lengths.
  Vec3 along;
  Vec3 palm;
  HandShape shape;
};

/// The part of a gesture that carries its meaning. It ends on the stressed vowel.
struct HandStroke {
  HandHold from;
  HandHold to;
  float lasts_s = 0.17f;
  float held_s = 0.25f;
};

bool takes_both_hands(AccentKind kind);
/// `toward` is what is pointed at, from the shoulder and in arm lengths. `variety`, from 0 to 1,
/// keeps one beat from being like the last.
HandStroke stroke_for(AccentKind kind, const Vec3& toward, float variety);

}  // namespace umwelt
