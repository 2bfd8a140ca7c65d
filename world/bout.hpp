#pragma once
#include <array>

#include "core/geometry.hpp"
#include "core/ids.hpp"
#include "core/time.hpp"

namespace umwelt {

/// A match between two people, as its scoreboard shows it.
struct Bout {
  enum class Phase : std::uint8_t { round, rest, over };

  std::array<EntityId, 2> boxers{};
  std::array<int, 2> hits{};
  Phase phase = Phase::round;
  int round = 0;
  int rounds = 0;
  float left_s = 0;
  Tick called_at = 0;  ///< When either boxer last kept count.
  Transform board;     ///< Its middle. It is read from +Z.
};

}  // namespace umwelt
