#pragma once
#include "core/geometry.hpp"

namespace umwelt {

/// Of linear light.
inline float luminance(const Vec3& colour) { return colour.dot(Vec3(0.2126f, 0.7152f, 0.0722f)); }

inline Vec3 linear_from_srgb(const Vec3& srgb) {
  return srgb.unaryExpr(
      [](float c) { return c <= 0.04045f ? c / 12.92f : std::pow((c + 0.055f) / 1.055f, 2.4f); });
}

inline Vec3 srgb_from_linear(const Vec3& linear) {
  return linear.unaryExpr([](float c) {
    return c <= 0.0031308f ? c * 12.92f : 1.055f * std::pow(c, 1 / 2.4f) - 0.055f;
  });
}

}  // namespace umwelt
