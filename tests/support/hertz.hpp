#pragma once
#include <array>
#include <cmath>
#include <limits>

#include "world/soft/pressing.hpp"

namespace umwelt::test {

constexpr float flat = std::numeric_limits<float>::infinity();

/// A ball squeezed between two equal, rigid things, each `depth_m` into it.
struct Pinch {
  float radius_m;
  float indenter_radius_m;
  float depth_m;

  [[nodiscard]] std::array<Indenter, 2> on(const Elastic& stuff) const {
    const float sharpness = sharpness_of(radius_m, indenter_radius_m);
    std::array indenters{Indenter{{up(), sharpness}, depth_m},
                         Indenter{{-up(), sharpness}, depth_m}};
    press(stuff, radius_m, indenters);
    return indenters;
  }

  [[nodiscard]] float hertz_n(float modulus_pa, float poisson) const {
    const float relative_radius_m = 1 / (1 / radius_m + 1 / indenter_radius_m);
    return 4 * modulus_pa / (3 * (1 - poisson * poisson)) * std::sqrt(relative_radius_m * depth_m) *
           depth_m;
  }
};

/// The least and the greatest ratio of the elements' force to Hertz's, over balls, indenters and
/// moduli of many sizes, for dents from 0.1 % of the radius to `deepest` of it.
inline std::array<float, 2> ratios_to_hertz(float poisson, float deepest) {
  const auto table = std::make_shared<const DentTable>(poisson);
  std::array<float, 2> range{flat, 0};
  for (const float modulus_pa : {2e4f, 1e5f, 2e6f}) {
    for (const float radius_m : {0.02f, 0.035f, 0.11f}) {
      for (const float indenter_radius_m : {0.005f, 0.008f, 0.015f, 0.05f, flat}) {
        for (int step = 0; step <= 20; ++step) {
          const float share = 0.001f * std::pow(deepest / 0.001f, static_cast<float>(step) / 20);
          const Pinch pinch{radius_m, indenter_radius_m, share * radius_m};
          const float ratio =
              pinch.on({modulus_pa, table})[0].force_n / pinch.hertz_n(modulus_pa, poisson);
          range = {std::min(range[0], ratio), std::max(range[1], ratio)};
        }
      }
    }
  }
  return range;
}

}  // namespace umwelt::test
