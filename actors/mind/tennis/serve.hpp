#pragma once
#include "actors/mind/tennis/player.hpp"

namespace umwelt {

/// With the ball in her free hand: wait until her partner is ready, turn sideways, hold it out and
/// let it drop. She then plays its bounce as she would any ball.
class Serve {
 public:
  Decision operator()(const Me& me, const Game& game, Player& player);
  /// For the ticks after the ball has gone: keeps the open hand out of its way.
  void let_it_fall(const Me& me, const Game& game, Intent& intent);

 private:
  Stopwatch holding_out_;
  Stopwatch falling_;
  std::optional<Reach> open_hand_;
};

}  // namespace umwelt
