#pragma once
#include <algorithm>
#include <cmath>

// The elements are linear, and alone would let a finger go through the centre. So the sinking that
// they give is taken as a true strain: a point that sinks by w lies at exp(-w) of the radius. Small
// dents are unchanged, deep ones stiffen, and the surface can never turn inside out. Deep dents
// then displace less than the elements reckon, so the swelling elsewhere levels off.
namespace umwelt {

/// No part of a ball swells by this share of its radius.
constexpr float most_swelling = 0.3f;

/// Of a point on a ball of radius 1.
inline float radius_after(float sinking) {
  return sinking >= 0 ? std::exp(-sinking) : 1 - sinking / (1 - sinking / most_swelling);
}

/// The slope of `radius_after`, made positive.
inline float radius_lost_per_sinking(float sinking) {
  const float easing = 1 - sinking / most_swelling;
  return sinking >= 0 ? std::exp(-sinking) : 1 / (easing * easing);
}

/// The inverse of `radius_after`. Hugely negative where the ball cannot swell to.
inline float sinking_to(float radius) {
  if (radius <= 1) return -std::log(radius);
  return (1 - radius) / std::max(1 - (radius - 1) / most_swelling, 1e-3f);
}

}  // namespace umwelt
