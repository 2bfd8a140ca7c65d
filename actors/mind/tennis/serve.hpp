#pragma once
#include "actors/mind/tennis/player.hpp"

namespace umwelt {

/// With the ball in her free hand: wait until her partner is ready, turn sideways, hold it out and
/// let it drop. She then plays its bounce as she would any ball.
class Serve {
 public:
  Decision operator()(const Me& me, const Game& game, Player& player);

 private:
  Stopwatch holding_out_;
};

}  // namespace umwelt
