#pragma once
#include "app/composite/camera/matcher.hpp"
#include "app/composite/depth/cleaner.hpp"
#include "app/composite/grade.hpp"
#include "render/renderer.hpp"

namespace umwelt {

struct Layers {
  cv::Mat3b picture;  ///< The footage's own pixels wherever the other two are 0.
  cv::Mat1b alpha;    ///< How much of a pixel something virtual covers.
  cv::Mat1b shadow;   ///< The share of its light that the footage loses.

  /// With nothing added.
  static Layers of(const cv::Mat3b& footage);
};

/// Lays what is virtual in a world over frames of footage, with the current GL context.
class Compositor {
 public:
  Compositor(const LensFile& camera, const CompositeOptions& options, bool live);

  /// For frames in order.
  Layers compose(const FootageFrame& frame, const CameraMatch& match, Snapshot world);

 private:
  cv::Mat4b shoot(const Viewpoint& viewpoint, const cv::Mat1f& depth_m);

  float scale_;
  std::optional<float> exposure_stops_;
  DepthReader depth_;
  DepthCleaner cleaner_;
  GradeMeter meter_;
  Renderer renderer_;
  Canvas canvas_;
};

}  // namespace umwelt
