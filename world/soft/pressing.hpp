#pragma once
#include <span>

#include "world/soft/elastic.hpp"

namespace umwelt {

/// Something round or flat at a soft ball.
struct Indenter {
  Dent dent;          ///< Its depth is found by `press`, starting from what it was.
  float reach_m = 0;  ///< How far it is inside the ball's undented surface; negative if outside.

  // Found by `press`:
  float force_n = 0;
  float stiffness_npm = 0;  ///< The force's slope against the reach, with the others unchanged.
  float gap_m = 0;          ///< To the dented surface.
};

/// The sharpness of a dent made by a sphere.
constexpr float sharpness_of(float ball_radius_m, float indenter_radius_m) {
  return 1 + ball_radius_m / indenter_radius_m;
}

/// Finds the dents with which each thing either touches the ball and is pushed back, or is clear of
/// it and free. Each dent sinks or swells the surface under all the others.
void press(const Elastic& stuff, float radius_m, std::span<Indenter> indenters);

}  // namespace umwelt
