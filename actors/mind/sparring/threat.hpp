#pragma once
#include "actors/mind/behaviour.hpp"

namespace umwelt {

/// A blow that seems to be coming.
struct Threat {
  EntityId from = EntityId::none;
  Strike strike = Strike::straight;
  Side side = left;  ///< The striker's own.
  Tick seen_at = 0;
  bool is_launched = false;  ///< Else it is being wound up.
  bool is_low = false;       ///< They are going down with it, as for a blow to the body.
};

/// Reads one person's wind-ups: a fist that leaves its place in their guard backward, outward or
/// downward, or a foot that leaves the floor.
class WindUps {
 public:
  /// Each tick. Gives a threat when she first sees it.
  std::optional<Threat> watch(const Me& me, const Track& person);

 private:
  struct Hand {
    std::optional<Vec3> usual;  ///< From their head, facing her.
    bool is_out = false;
  };

  std::optional<Threat> watch_hand(const Track& person, Side side, const Transform& head,
                                   float since_s);

  Tick last_seen_ = 0;
  Tick last_cue_ = 0;
  std::optional<float> usual_head_y_;
  std::array<Hand, 2> hands_;
  std::array<bool, 2> foot_is_up_{};
};

}  // namespace umwelt
