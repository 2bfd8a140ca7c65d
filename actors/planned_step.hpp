#pragma once
#include <array>
#include <limits>

#include "core/geometry.hpp"
#include "core/hand_shape.hpp"

namespace umwelt {

/// What a step gets her past.
enum class Feat : std::uint8_t { step, step_over, duck, jump, climb };

/// A step onto a chosen spot, with the measures that shape it. A jump moves both feet.
struct PlannedStep {
  int number = 0;  ///< Tells it from the one before.
  Feat feat = Feat::step;
  Side side = left;                 ///< Of the foot that moves.
  std::array<Transform, 2> prints;  ///< Of both feet, afterwards.
  float seconds = 0;
  float clear_y = 0;  ///< The top of what the foot passes over.
  float run_up = 0;   ///< The share of its way that it can go before it must be that high.
  float ceiling_y = std::numeric_limits<float>::infinity();
  Vec3 onward_mps = Vec3::Zero();  ///< Of the body, as it ends.
  float measure_m = 0;             ///< The height or length that makes it a feat.

  [[nodiscard]] Vec3 middle() const { return (prints[left].position + prints[right].position) / 2; }
};

}  // namespace umwelt
