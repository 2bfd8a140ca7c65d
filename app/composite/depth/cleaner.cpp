#include "app/composite/depth/cleaner.hpp"

#include <opencv2/imgproc.hpp>

namespace umwelt {
namespace {

/// Frames that are farther apart than this do not flicker; they differ.
constexpr double longest_gap_s = 0.25;
constexpr float newest_share = 0.3f;
/// What touches a real surface is not to be swallowed by it.
constexpr float set_back_m = 0.01f;
/// A step to a pixel of another colour costs as much as this many steps for each level of it.
constexpr float steps_per_level = 3;
/// Of differences in colour between neighbours, this much is noise.
constexpr int noise_levels = 4;

/// A depth camera's outlines are ragged, and miss the picture's by a few pixels. Forgets what was
/// read just behind each, so that the nearer surface can grow up to its outline in the picture.
void forget_behind_edges(cv::Mat1f& depth_m) {
  const int reach = std::max(depth_m.cols / 128, 1);
  cv::Mat1f nearest = depth_m.clone();
  nearest.setTo(only_floor, depth_m == 0);
  cv::erode(nearest, nearest, cv::Mat1b::ones(2 * reach + 1, 2 * reach + 1));
  for (int y = 0; y < depth_m.rows; ++y) {
    for (int x = 0; x < depth_m.cols; ++x) {
      if (depth_m(y, x) > 1.15f * nearest(y, x)) depth_m(y, x) = 0;
    }
  }
}

/// Each hole takes the reading that it can reach across the least change of colour: a geodesic
/// distance transform, by sweeps (Toivanen 1996).
void fill_holes(cv::Mat1f& depth_m, const cv::Mat3b& picture) {
  const cv::Mat1b holes = depth_m == 0;
  cv::Mat1f cost(depth_m.size(), 0.0f);
  cost.setTo(INFINITY, holes);
  std::vector<cv::Point> pixels;
  cv::findNonZero(holes, pixels);
  const cv::Rect whole({}, depth_m.size());
  const auto relax = [&](cv::Point pixel, cv::Point step) {
    const cv::Point from = pixel - step;
    if (!whole.contains(from)) return;
    int levels = 0;
    for (int c = 0; c < 3; ++c)
      levels = std::max(levels, std::abs(picture(pixel)[c] - picture(from)[c]));
    const float through = cost(from) + (step.x != 0 && step.y != 0 ? 1.4f : 1) +
                          steps_per_level * static_cast<float>(std::max(levels - noise_levels, 0));
    if (through >= cost(pixel)) return;
    cost(pixel) = through;
    depth_m(pixel) = depth_m(from);
  };
  for (const int way : {1, -1, 1, -1}) {
    for (const cv::Point& pixel : pixels) {
      for (const cv::Point step : {cv::Point(1, 0), {1, 1}, {0, 1}, {-1, 1}})
        relax(pixel, step * way);
    }
    std::ranges::reverse(pixels);
  }
}

}  // namespace

cv::Mat1f DepthCleaner::clean(DepthView view, const cv::Mat3b& picture) {
  view.depth_m = view.depth_m.clone();
  forget_behind_edges(view.depth_m);
  fill_holes(view.depth_m, picture);
  cv::medianBlur(view.depth_m, view.depth_m, 5);
  if (!last_.depth_m.empty() && view.time_s - last_.time_s <= longest_gap_s) steady(view);
  last_ = view;

  cv::Mat1f clean = view.depth_m.clone();
  for (float& depth_m : clean) depth_m = is_surface(depth_m) ? depth_m + set_back_m : 0;
  return clean;
}

/// Averages each surface with where the last frame had it, unless it has really moved.
void DepthCleaner::steady(DepthView& view) const {
  const Transform last_from_eye = last_.world_from_eye.inverse() * view.world_from_eye;
  for (int y = 0; y < view.depth_m.rows; ++y) {
    for (int x = 0; x < view.depth_m.cols; ++x) {
      float& depth_m = view.depth_m(y, x);
      if (!is_surface(depth_m)) continue;
      const Vec3 then = last_from_eye * view.lens.point_at(cv::Point(x, y), depth_m);
      const std::optional<cv::Point> cell = last_.lens.cell_of(then);
      if (!cell) continue;
      const float change_m = last_.depth_m(*cell) + then.z();
      if (std::abs(change_m) < 2 * depth_doubt_m(depth_m)) depth_m += (1 - newest_share) * change_m;
    }
  }
}

}  // namespace umwelt
