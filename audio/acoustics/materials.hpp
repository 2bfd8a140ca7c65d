#pragma once
#include <array>

#include "audio/acoustics/bands.hpp"
#include "world/thing.hpp"

namespace umwelt {

/// What one wall takes from a sound that goes through it. These are round figures for a stud wall,
/// a single leaf of brick, a solid door, a steel sheet, a pane and a heavy curtain.
inline Bands wall_loss_db(Stuff stuff) {
  constexpr std::array<std::array<float, 3>, 6> losses{
      {{29, 34, 44}, {40, 48, 58}, {20, 26, 33}, {25, 35, 44}, {22, 29, 33}, {2, 4, 8}}};
  return Bands(losses[static_cast<std::size_t>(stuff)].data());
}

/// The share of a sound's power that a surface does not give back, with what usually covers it.
inline float absorption_of(Stuff stuff) {
  constexpr std::array shares{0.18f, 0.1f, 0.2f, 0.06f, 0.08f, 0.6f};
  return shares[static_cast<std::size_t>(stuff)];
}

}  // namespace umwelt
