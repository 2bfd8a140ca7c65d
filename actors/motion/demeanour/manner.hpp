#pragma once
#include "actors/motion/posture.hpp"
#include "body/expression.hpp"

namespace umwelt {

/// How an emotion, a posture or a flinch changes face and carriage. Manners add up, and one that is
/// all zeros changes nothing.
struct Manner {
  Expression face{};
  Posture trunk;
  Vec3 head_rad = Vec3::Zero();       ///< Up, to the left, and tilted to the left.
  Vec2 shoulders_rad = Vec2::Zero();  ///< Up and forward.
  Vec3 arms_rad = Vec3::Zero();       ///< Of a loose arm: outward, forward, and the elbow's bend.
  float swing = 0;                    ///< The share that is added to the arms' swing in a walk.
  float clench = 0;                   ///< 1 makes a fist of a loose hand.
  float tremble = 0;                  ///< 1 is as much as terror brings.
  float blinking = 0;                 ///< The share that is added to its rate.
  float averting = 0;                 ///< Likewise to how often she looks away from a face.
  float downcast_rad = 0;             ///< Of a gaze that has no target, or is averted.

  void add(const Manner& other, float times) {
    for (int morph = 0; morph < morph_count; ++morph) face[morph] += times * other.face[morph];
    trunk = plus(trunk, other.trunk, times);
    head_rad += times * other.head_rad;
    shoulders_rad += times * other.shoulders_rad;
    arms_rad += times * other.arms_rad;
    for (float Manner::* measure : {&Manner::swing, &Manner::clench, &Manner::tremble,
                                    &Manner::blinking, &Manner::averting, &Manner::downcast_rad})
      this->*measure += times * other.*measure;
  }
};

}  // namespace umwelt
