#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

struct HideOrder {
  std::string seeker;
  float duration_s = 0;  ///< From when she gets there.
  /// In a game, how long the seeker counts. She then makes do with the best cover that there is,
  /// and to be found is no failure.
  std::optional<float> count_s;
};

/// Think of where the seeker could not see her, go there, crouch if need be, and keep still.
Behaviour hide(const HideOrder& order);

}  // namespace umwelt
