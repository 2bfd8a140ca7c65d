#include "app/composite/preview.hpp"

#include <fmt/format.h>

#include <opencv2/imgproc.hpp>
#include <thread>

#include "app/posix/signals.hpp"
#include "core/error.hpp"
// After epoxy's header, which takes the place of the one that this would include.
#include <GLFW/glfw3.h>

namespace umwelt {
namespace {

cv::Point point_of(const Vec2& pixel) { return cv::Point2f(pixel.x(), pixel.y()); }

cv::Mat3b with_corners(const cv::Mat3b& picture, const std::vector<Vec2>& corners,
                       const Vec2& pointer) {
  constexpr std::array prompts{"Click a corner of the rectangle on the floor",
                               "Click the other end of its first side", "Click the third corner",
                               "Click the last corner", "Enter to go on, Backspace to undo"};
  const cv::Scalar amber(255, 190, 40);
  const int pen = 1 + picture.cols / 1000;
  cv::Mat3b drawn = picture.clone();
  std::vector<cv::Point> outline;
  std::ranges::transform(corners, std::back_inserter(outline), point_of);
  for (const cv::Point& corner : outline)
    cv::circle(drawn, corner, 6 * pen, amber, pen, cv::LINE_AA);
  if (corners.size() < 4) outline.push_back(point_of(pointer));
  cv::polylines(drawn, outline, corners.size() == 4, amber, pen, cv::LINE_AA);
  for (const auto& [colour, width] :
       {std::pair(cv::Scalar::all(0), 4), {cv::Scalar::all(255), 1}}) {
    cv::putText(drawn, prompts[corners.size()], cv::Point(12, 28) * pen, cv::FONT_HERSHEY_SIMPLEX,
                0.6 * pen, colour, width * pen, cv::LINE_AA);
  }
  return drawn;
}

std::vector<Vec2> pick_in(Preview& preview, const cv::Mat3b& picture) {
  std::vector<Vec2> corners;
  WindowInput input;
  while (!preview.is_closed() && !stop_requested()) {
    input = preview.show(with_corners(picture, corners, input.pointer));
    for (const int key : input.pressed) {
      if (key == GLFW_MOUSE_BUTTON_LEFT && corners.size() < 4) corners.push_back(input.pointer);
      if (key == GLFW_KEY_BACKSPACE && !corners.empty()) corners.pop_back();
      if ((key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER) && corners.size() == 4)
        return corners;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw InputError({"--floor"}, "the window was closed before four corners were picked");
}

}  // namespace

Preview::Preview(cv::Size size)
    : window_({size.width, size.height}), canvas_(size.width, size.height) {}

WindowInput Preview::show(const cv::Mat3b& picture) {
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTextureSubImage2D(canvas_.texture(), 0, 0, 0, picture.cols, picture.rows, GL_RGB,
                      GL_UNSIGNED_BYTE, picture.data);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
  const Viewport view = window_.target().viewport;
  const Vec2 whole(view.width, view.height);
  const Vec2 size(picture.cols, picture.rows);
  const float zoom = whole.cwiseQuotient(size).minCoeff();
  const Vec2 margin = (whole - size * zoom) / 2;
  const cv::Point low = point_of(margin);
  const cv::Point high = point_of(whole - margin);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glBlitNamedFramebuffer(canvas_.target().framebuffer, 0, 0, 0, picture.cols, picture.rows, low.x,
                         high.y, high.x, low.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  window_.swap();

  WindowInput input = window_.poll();
  input.pointer = (input.pointer.cwiseProduct(whole) - margin) / zoom;
  escaped_ |= std::ranges::count(input.pressed, GLFW_KEY_ESCAPE) > 0;
  return input;
}

std::vector<Vec2> pick_corners(const cv::Mat3b& picture) {
  std::vector<Vec2> corners;
  try {
    Preview preview(picture.size());
    corners = pick_in(preview, picture);
  } catch (const NoWindow& error) {
    throw InputError(
        {"--floor"},
        fmt::format("{} to click its corners in; give them with --corners", error.what()));
  }
  std::string written;
  for (const Vec2& corner : corners)
    written += fmt::format(" {:.1f},{:.1f}", corner.x(), corner.y());
  fmt::print("Next time: --corners \"{}\"\n", written.substr(1));
  return corners;
}

}  // namespace umwelt
