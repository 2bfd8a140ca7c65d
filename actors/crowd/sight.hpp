#pragma once
#include <array>
#include <span>

#include "actors/crowd/bodies.hpp"
#include "actors/crowd/orca.hpp"

namespace umwelt::crowd {

constexpr int steps_per_glance = 2;

/// All that a member knows of the people round her.
struct Noticed {
  static constexpr int most = 8;

  std::uint8_t count = 0;
  bool is_barred = false;  ///< By someone who stands facing her.
  std::array<std::uint8_t, most> glances_unseen{};
  float range_m = 3;  ///< How far she heeds anyone. It shortens in a throng.
  float density_ahead_per_m2 = 0;
  float headway_m = 5;  ///< To whoever she walks behind.
  /// How much more she is hindered on her left than on her right.
  float lopsidedness = 0;
  std::array<std::uint32_t, most> who{};
  std::array<Neighbour, most> neighbours;  ///< Those last seen, nearest first; then the remembered.

  [[nodiscard]] std::span<const Neighbour> all() const { return {neighbours.data(), count}; }
  /// Carries everyone on for a step, as they were last seen to go.
  void extrapolate();
};

/// She notices the nearest who are before her and hidden by no wall and nobody else, and any at her
/// elbow. Those whom she loses sight of, she keeps in mind for a second. `route` is the field
/// that she follows, or null.
void glance(const Member& me, const Bodies& bodies, const FloorPlan& plan,
            const NavigationField* route, Noticed& noticed);

/// How a member avoids the user or a full actor.
inline Neighbour as_outsider(const Vec2& place, const Vec2& velocity_mps) {
  return {place, velocity_mps, 0.7f, 2, 1};
}

}  // namespace umwelt::crowd
