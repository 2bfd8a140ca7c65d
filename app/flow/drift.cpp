#include "app/flow/drift.hpp"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>
#include <utility>

namespace umwelt {
namespace {

/// The flow is found in a copy that is no larger than this.
constexpr float longest_side_px = 480;
constexpr int spacing_px = 8;
/// Where the picture changes by fewer grey levels, the flow is only filled in from round about.
constexpr double least_change = 6;

}  // namespace

void Drift::add(const cv::Mat3b& frame) {
  shrink_ = std::min(1.0f, longest_side_px / static_cast<float>(std::max(frame.cols, frame.rows)));
  cv::Mat1b grey;
  cv::cvtColor(frame, grey, cv::COLOR_BGR2GRAY);
  cv::resize(grey, grey, {}, shrink_, shrink_, cv::INTER_AREA);
  if (!last_.empty()) {
    cv::Mat2f flow;
    cv::calcOpticalFlowFarneback(last_, grey, flow, 0.5, 4, 11, 3, 5, 1.1, 0);
    cv::Mat1b changed;
    cv::absdiff(last_, grey, changed);
    cv::blur(changed, changed, {5, 5});
    cv::threshold(changed, changed, least_change, 1, cv::THRESH_BINARY);
    sow(changed);
    std::erase_if(live_, [&](Path& path) {
      const cv::Point2f place = path.places.back();
      const cv::Point pixel = place * shrink_;
      const bool goes_on = cv::Rect({}, grey.size()).contains(pixel) && changed(pixel) != 0 &&
                           std::ssize(path.places) <= lifetime_;
      if (goes_on) {
        path.places.push_back(place + cv::Point2f(flow(pixel)) / shrink_);
      } else {
        ended_.push_back(path);
      }
      return !goes_on;
    });
  }
  last_ = grey;
  ++frames_;
}

void Drift::sow(const cv::Mat1b& changed) {
  cv::Mat1b taken(changed.rows / spacing_px + 1, changed.cols / spacing_px + 1, std::uint8_t{0});
  for (const Path& path : live_) {
    const cv::Point pixel = path.places.back() * shrink_;
    if (cv::Rect({}, changed.size()).contains(pixel))
      taken(pixel.y / spacing_px, pixel.x / spacing_px) = 1;
  }
  for (int y = spacing_px / 2; y < changed.rows; y += spacing_px) {
    for (int x = spacing_px / 2; x < changed.cols; x += spacing_px) {
      if (changed(y, x) != 0 && taken(y / spacing_px, x / spacing_px) == 0)
        live_.push_back({frames_ - 1, {cv::Point2f(cv::Point(x, y)) / shrink_}});
    }
  }
}

std::vector<Drift::Path> Drift::take(bool all) {
  if (all) std::ranges::move(std::exchange(live_, {}), std::back_inserter(ended_));
  return std::exchange(ended_, {});
}

}  // namespace umwelt
