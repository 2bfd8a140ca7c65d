#pragma once
#include <opencv2/core/mat.hpp>
#include <optional>

#include "core/geometry.hpp"

namespace umwelt {

/// What the real camera and the real light would do to something that is lit to a neutral white.
struct Grade {
  Vec3 gain = Vec3::Ones();
  float black = 0;       ///< Haze and flare let nothing be darker.
  float saturation = 1;  ///< 0 in monochrome footage.

  /// In linear light, multiplied by `alpha`.
  [[nodiscard]] Vec3 of(const Vec3& light, float alpha) const;
};

/// Reads a grade off the footage. It takes the picture's brighter parts for something pale under
/// the room's light, and follows changes as fast as a camera's own exposure does.
class GradeMeter {
 public:
  const Grade& measure(const cv::Mat3b& picture, double time_s);

 private:
  Grade grade_;
  std::optional<double> measured_s_;
};

/// For each of the 256 values of sRGB.
const std::array<float, 256>& linear_values();

}  // namespace umwelt
