#pragma once
#include "actors/motion/gaze.hpp"
#include "body/expression.hpp"
#include "core/random.hpp"

namespace umwelt {

struct Manner;

/// Blinks, lids that follow the eyes down, a polite smile that comes and goes, and what she feels.
class Face {
 public:
  explicit Face(Random random) : random_(random), next_blink_s_(random_.uniform(1, 4)) {}

  Expression step(const Gaze& gaze, float warmth, float tiredness, const Manner& manner);

 private:
  Random random_;
  float next_blink_s_;
  float since_blink_s_ = 0.5f;
  Spring<float> warmth_{0};
};

}  // namespace umwelt
