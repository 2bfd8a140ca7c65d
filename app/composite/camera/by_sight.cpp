#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "app/composite/camera/board_finder.hpp"
#include "app/composite/camera/floor_tracker.hpp"
#include "app/composite/camera/matcher.hpp"
#include "app/composite/footage/pictures.hpp"
#include "app/composite/preview.hpp"
#include "app/news.hpp"

namespace umwelt {
namespace {

/// The origin is at its middle. The first side runs along X, and the corners go either way round.
FloorPoints rectangle_points(const Vec2& sides_m, const std::vector<Vec2>& corners,
                             const FootageFrame& frame) {
  std::vector<cv::Point2f> pixels;
  pixels.reserve(corners.size());
  for (const Vec2& corner : corners) pixels.emplace_back(corner.x(), corner.y());
  for (const cv::Point2f& pixel : pixels) {
    if (cv::Rect(-1, -1, frame.colour.cols + 2, frame.colour.rows + 2).contains(pixel)) continue;
    frame.place.fail(fmt::format("the corner {},{} is outside the picture, which is {}x{}", pixel.x,
                                 pixel.y, frame.colour.cols, frame.colour.rows));
  }
  const double area = cv::contourArea(pixels, true);
  if (std::abs(area) < 100 || !cv::isContourConvex(pixels))
    frame.place.fail("the four corners must go round the rectangle in order");
  const Vec3 half = Vec3(sides_m.x(), 0, area > 0 ? sides_m.y() : -sides_m.y()) / 2;
  FloorPoints points;
  points.add(-half, pixels[0]);
  points.add({half.x(), 0, -half.z()}, pixels[1]);
  points.add(half, pixels[2]);
  points.add({-half.x(), 0, half.z()}, pixels[3]);
  return points;
}

class BySight : public CameraMatcher {
 public:
  BySight(const CameraOptions& options, LensFile camera)
      : CameraMatcher(std::move(camera)), options_(options), finder_(options.board) {}

  [[nodiscard]] std::string why_not() const override {
    if (options_.rectangle_m) return "the floor has too few marks to follow the camera by";
    if (tracker_) return "the board is out of sight, and the floor has too few marks to follow";
    return fmt::format("no board is seen ({}); name yours with --board, or give --floor or --poses",
                       finder_.sought());
  }

 private:
  std::optional<CameraMatch> find(const FootageFrame& frame) override {
    const cv::Mat1b grey = grey_of(frame.colour);
    const std::optional<FloorPoints> known = known_points(frame, grey);
    if (!tracker_ && !(known && begin(*known, frame))) return std::nullopt;
    const Lens& lens = camera().lens;
    const std::optional<FloorTracker::Fix> fix = tracker_->follow(grey);

    std::optional<CameraMatch> match;
    bool afresh = false;
    if (const std::optional<Transform> alone = known ? fit_eye(*known, lens) : std::nullopt) {
      const std::optional<Transform> steadied =
          fix ? fit_with_floor(*known, *alone, *fix) : std::nullopt;
      afresh = !steadied;
      const Transform eye = steadied.value_or(*alone);
      match = {eye, options_.rectangle_m ? "corners" : "board", known->count(),
               error_px(*known, lens, eye)};
    } else if (fix && fix->marks.count() > 0) {
      match = {fix->world_from_eye, "floor", fix->marks.count(),
               error_px(fix->marks, lens, fix->world_from_eye)};
    } else if (fix) {
      match = {fix->world_from_eye, "stillness"};
    }
    if (!match) return std::nullopt;
    tracker_->settle(match->world_from_eye, afresh);
    const Vec3 x = match->world_from_eye.rotation.conjugate() * Vec3::UnitX();
    x_in_picture_ = {x.x(), -x.y()};
    return match;
  }

  std::optional<FloorPoints> known_points(const FootageFrame& frame, const cv::Mat1b& grey) {
    if (!options_.rectangle_m) return finder_.find(grey, x_in_picture_);
    if (tracker_) return std::nullopt;
    if (options_.corners_px.empty()) options_.corners_px = pick_corners(frame.colour);
    return rectangle_points(*options_.rectangle_m, options_.corners_px, frame);
  }

  /// Settles the lens at the first sight that fits a camera.
  bool begin(const FloorPoints& points, const FootageFrame& frame) {
    const bool picked = options_.rectangle_m.has_value();
    if (!lens_is_given()) use(guess_lens(points, frame.colour.size(), picked ? 2 : 0.5f));
    const Lens& lens = camera().lens;
    const std::optional<Transform> eye = fit_eye(points, lens);
    if (!eye && picked)
      frame.place.fail("no camera above the floor sees a rectangle at these corners");
    if (!eye) return false;
    if (!lens_is_given()) {
      warn(fmt::format("no --camera was given, so the lens is guessed to see {:.0f} degrees across",
                       degrees(2 * std::atan(lens.field().right))));
    }
    if (const float error = error_px(points, lens, *eye); error > 0.005 * lens.size.width) {
      warn(fmt::format(
          "{}: the points fit only to {:.1f} pixels; check {}", frame.place.text(), error,
          picked ? "that --floor gives the first side first" : "--camera and --board"));
    }
    tracker_.emplace(lens);
    return true;
  }

  /// A small board fixes the floor's tilt poorly, and she is far taller than it is wide: marks all
  /// over the floor keep her from swaying. Nothing if they are at odds with the board.
  [[nodiscard]] std::optional<Transform> fit_with_floor(const FloorPoints& board,
                                                        const Transform& alone,
                                                        const FloorTracker::Fix& fix) const {
    const Lens& lens = camera().lens;
    if (fix.marks.count() == 0) return std::nullopt;
    FloorPoints all = board;
    all.add(fix.marks);
    std::optional<Transform> eye = fit_eye(all, lens, fix.world_from_eye);
    constexpr float tolerated_px = 0.25f;
    if (!eye || error_px(board, lens, *eye) > error_px(board, lens, alone) + tolerated_px)
      return std::nullopt;
    return eye;
  }

  CameraOptions options_;
  BoardFinder finder_;
  std::optional<FloorTracker> tracker_;
  cv::Point2f x_in_picture_{1, 0};
};

}  // namespace

std::unique_ptr<CameraMatcher> match_by_sight(const CameraOptions& options, LensFile camera) {
  return std::make_unique<BySight>(options, std::move(camera));
}

}  // namespace umwelt
