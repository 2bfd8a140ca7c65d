#pragma once
#include "actors/motion/demeanour/recipes.hpp"

namespace umwelt {

/// Lets the strongest emotion choose a posture, and keeps to it while that hovers round a
/// threshold.
class PostureChoice {
 public:
  struct Choice {
    const NamedPosture* posture = nullptr;
    float strength = 0;  ///< From 0 to 1: how far trunk and head go with it.
  };

  /// One tick. A posture that the demeanour names is taken at once, and in full.
  Choice step(const Demeanour& demeanour, bool is_walking);

 private:
  std::size_t leader_ = 0;  ///< Among the emotions.
  float led_s_ = 0;         ///< For how long it has had its strongest urge.
  const EmotionRecipe::Urge* held_ = nullptr;
  float held_s_ = 0;
};

}  // namespace umwelt
