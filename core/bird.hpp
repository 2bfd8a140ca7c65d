#pragma once
#include <array>
#include <cstdint>

#include "core/geometry.hpp"

namespace umwelt {

enum class Species : std::uint8_t { pigeon, sparrow, gull };

/// Against a pigeon, which is 0.33 m from beak to tail.
constexpr float size_of(Species species) {
  constexpr std::array sizes{1.0f, 0.48f, 1.45f};
  return sizes[static_cast<std::size_t>(species)];
}

/// All that shows of a bird.
struct Bird {
  Transform pose;    ///< Of the point under its feet. It faces -Z.
  float beat = 0;    ///< Through a beat of its wings, or a pair of steps: from 0 to 1.
  float effort = 0;  ///< 0 as it glides or stands, and 1 as it beats hardest or walks.
  float spread = 0;  ///< Of its wings, from folded to 1.
  float peck = 0;    ///< 1 with its beak on the ground.
  std::uint16_t flock = 0;
  std::uint16_t number = 0;  ///< Within its flock.
  Species species = Species::pigeon;
};

}  // namespace umwelt
