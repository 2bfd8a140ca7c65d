#pragma once
#include "actors/motion/posture.hpp"
#include "core/random.hpp"
#include "core/spring.hpp"

namespace umwelt {

/// What a living body does by itself: it breathes, harder after running, and when it has stood for
/// a while it shifts its weight from one leg to the other.
class Liveliness {
 public:
  explicit Liveliness(Random random) : random_(random), breath_rad_(random_.uniform(0, 2 * pi)) {}

  /// `idle` if the feet are still and the hands have nothing exact to do.
  void step(const Skeleton& skeleton, bool idle, float speed_mps, Posture& posture);

 private:
  Random random_;
  float breath_rad_;
  float exertion_ = 0;
  float next_shift_s_ = 2;
  float favoured_leg_ = 0;  ///< From -1, all on the left, to 1.
  Spring<float> weight_{0};
};

}  // namespace umwelt
