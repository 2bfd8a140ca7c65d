#pragma once
#include <map>
#include <optional>
#include <string>

#include "actors/demeanour.hpp"
#include "actors/motion/demeanour/manner.hpp"

// What data/emotions.yaml and data/postures.yaml hold. Vectors are (outward on the limb's own side,
// up, ahead), and lengths are those of a figure 1.70 m tall.
namespace umwelt {

/// Where a posture has one hand.
struct HandPlace {
  enum class On : std::uint8_t { trunk, head, shoulder, lap };

  On on = On::trunk;
  float round_rad = 0;  ///< On the trunk: from the front, toward the hand's own side.
  float height_m = 0;
  Vec3 offset_m = Vec3::Zero();
  float touch_m = 0;          ///< How far along the hand the point is that goes there.
  Vec3 fingers, palm, elbow;  ///< The ways that they point.
  HandShape shape;
  float arc_m = 0;  ///< How far out from the body it goes on the way.
};

struct PostureRecipe {
  Manner manner;
  std::array<std::optional<HandPlace>, 2> hands;
  /// From where each foot usually stands.
  std::array<Vec3, 2> feet_m{Vec3::Zero(), Vec3::Zero()};
  bool needs_both_hands = false;
  bool crosses_legs = false;
  float settle_s = 1;
};

struct NamedPosture {
  PostureRecipe standing;
  PostureRecipe seated;
};

struct EmotionRecipe {
  struct Urge {
    float from;  ///< The intensity that it takes.
    const NamedPosture* posture;
    float seconds;  ///< After which it gives way to the next.
    bool walking;   ///< Whether she takes it on the move.
  };

  Manner manner;
  Manner strong;            ///< What is added as the intensity goes from a half to 1.
  std::vector<Urge> urges;  ///< The strongest first.
};

struct DemeanourRecipes {
  std::map<std::string, NamedPosture, std::less<>> postures;
  std::array<EmotionRecipe, emotion_count> emotions;
  Manner flinch;
};

/// Read once, when first asked for.
const DemeanourRecipes& demeanour_recipes();

}  // namespace umwelt
