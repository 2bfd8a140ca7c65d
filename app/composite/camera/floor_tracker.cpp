#include "app/composite/camera/floor_tracker.hpp"

#include <opencv2/imgproc.hpp>
#include <opencv2/video/tracking.hpp>
#include <utility>

#include "core/random.hpp"

namespace umwelt {
namespace {

constexpr int working_side_px = 800;
constexpr int window_px = 21;
constexpr int most_marks = 250;
constexpr int fewest_marks = 12;
constexpr float agreeing_px = 1.2f;
/// Of two patches of the same floor, the least correlation.
constexpr double alike = 0.75;
/// The floor is smeared toward the horizon, and most of what is seen there stands on it.
constexpr float least_dip_rad = radians(10);

/// From the floor's x and z to a pinhole's pixels.
cv::Matx33d homography_of(const Lens& pinhole, const Transform& world_from_eye) {
  const Transform camera_from_world = eye_of(world_from_eye).inverse();
  const Vec3 x = camera_from_world.rotation * Vec3::UnitX();
  const Vec3 z = camera_from_world.rotation * Vec3::UnitZ();
  const Vec3& t = camera_from_world.position;
  return pinhole.matrix() *
         cv::Matx33d(x.x(), z.x(), t.x(), x.y(), z.y(), t.y(), x.z(), z.z(), t.z());
}

double correlation(const cv::Mat1b& a, cv::Point2f in_a, const cv::Mat1b& b, cv::Point2f in_b) {
  const auto patch = [](const cv::Mat1b& picture, cv::Point2f at) {
    cv::Mat values;
    cv::getRectSubPix(picture, {15, 15}, at, values, CV_32F);
    return cv::Mat(values - cv::mean(values));
  };
  const cv::Mat first = patch(a, in_a);
  const cv::Mat second = patch(b, in_b);
  return first.dot(second) / (cv::norm(first) * cv::norm(second) + 1);
}

/// Whether most of a picture's edges are where they were.
bool has_held_still(const cv::Mat1b& before, const cv::Mat1b& now) {
  cv::Mat1b soft_before;
  cv::Mat1b soft_now;
  cv::blur(before, soft_before, {3, 3});
  cv::blur(now, soft_now, {3, 3});
  cv::Mat1b contrast;
  cv::morphologyEx(soft_before, contrast, cv::MORPH_GRADIENT, cv::Mat());
  cv::Mat1b change;
  cv::absdiff(soft_before, soft_now, change);
  const cv::Mat edges = contrast > 20;
  return 4 * cv::countNonZero(edges & (change > 8)) < cv::countNonZero(edges);
}

}  // namespace

FloorTracker::FloorTracker(const Lens& lens)
    : lens_(lens),
      working_size_(lens.at_most(working_side_px).size),
      undistortion_(lens.resized(working_size_)) {
  cv::erode(undistortion_.straighten(cv::Mat1b(working_size_, 255), cv::INTER_NEAREST), inside_,
            cv::Mat1b::ones(window_px, window_px), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
}

std::optional<FloorTracker::Fix> FloorTracker::follow(const cv::Mat1b& picture) {
  cv::Mat1b small;
  cv::resize(picture, small, working_size_, 0, 0, cv::INTER_AREA);
  picture_ = undistortion_.straighten(small, cv::INTER_LINEAR);
  marks_found_ = 0;
  if (key_.picture.empty()) return std::nullopt;

  const Transform& guess = last_.world_from_eye;
  std::optional<Fix> fix = fix_from(guess * std::exchange(last_step_, {}));
  if (!fix) fix = fix_from(guess);
  if (fix) last_step_ = guess.inverse() * fix->world_from_eye;
  measured_ = fix.has_value();
  if (!fix)
    return has_held_still(last_.picture, picture_) ? std::optional(Fix{guess}) : std::nullopt;

  marks_found_ = fix->marks.count();
  std::vector<cv::Point3f> rays;
  for (const cv::Point2f& pixel : fix->marks.pixels) {
    const Vec3 ray = undistortion_.pinhole().point_at(pixel, 1);
    rays.emplace_back(ray.x(), ray.y(), ray.z());
  }
  fix->marks.pixels = project(rays, lens_, {});
  return fix;
}

std::optional<FloorTracker::Fix> FloorTracker::fix_from(const Transform& guess) const {
  const std::optional<Fix> rough = consensus(seek(marks_in_view(guess), guess, 4), guess);
  if (!rough) return std::nullopt;
  const Transform& near = rough->world_from_eye;
  const FloorPoints sought = marks_in_view(near);
  const std::optional<Fix> fine = consensus(seek(sought, near, 1), near);
  // By chance, a few marks are found in any picture.
  return fine && 4 * fine->marks.count() >= sought.count() ? fine : std::nullopt;
}

void FloorTracker::settle(const Transform& world_from_eye, bool afresh) {
  if (!afresh && !measured_) return;
  last_ = {picture_, world_from_eye};
  const Transform& key = key_.world_from_eye;
  const bool has_moved = key.rotation.angularDistance(world_from_eye.rotation) > radians(12) ||
                         (key.position - world_from_eye.position).norm() > key.position.y() / 4;
  if (afresh || has_moved || 2 * marks_found_ < key_marks_.count())
    take_key(world_from_eye, afresh);
}

cv::Mat1b FloorTracker::key_from(const Transform& world_from_eye) const {
  const Lens& pinhole = undistortion_.pinhole();
  cv::Mat1b warped;
  cv::warpPerspective(
      key_.picture, warped,
      homography_of(pinhole, world_from_eye) * homography_of(pinhole, key_.world_from_eye).inv(),
      pinhole.size, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  // The camera may have changed its exposure since.
  return warped * (cv::mean(picture_, inside_)[0] / (cv::mean(warped, inside_)[0] + 1e-3));
}

bool FloorTracker::is_inside(cv::Point pixel) const {
  return cv::Rect({}, inside_.size()).contains(pixel) && inside_(pixel) != 0;
}

FloorPoints FloorTracker::marks_in_view(const Transform& guess) const {
  FloorPoints sought;
  const Transform eye_from_world = guess.inverse();
  for (const cv::Point3f& place : key_marks_.places) {
    const Vec3 point(place.x, place.y, place.z);
    const Vec3 seen = eye_from_world * point;
    const cv::Point2f pixel = undistortion_.pinhole().pixel_of(seen);
    if (seen.z() < 0 && is_inside(pixel)) sought.add(point, pixel);
  }
  return sought;
}

FloorPoints FloorTracker::seek(const FloorPoints& sought, const Transform& guess,
                               int pyramid_levels) const {
  if (sought.count() < fewest_marks) return {};

  const cv::Mat1b expected = key_from(guess);
  std::vector<cv::Point2f> pixels;
  std::vector<std::uint8_t> converged;
  cv::calcOpticalFlowPyrLK(expected, picture_, sought.pixels, pixels, converged, cv::noArray(),
                           {window_px, window_px}, pyramid_levels);
  FloorPoints found;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (converged[i] == 0 || !is_inside(pixels[i]) ||
        correlation(expected, sought.pixels[i], picture_, pixels[i]) < alike) {
      continue;
    }
    found.places.push_back(sought.places[i]);
    found.pixels.push_back(pixels[i]);
  }
  return found;
}

/// RANSAC over poses rather than homographies, which a wall would fit as well as the floor.
std::optional<FloorTracker::Fix> FloorTracker::consensus(const FloorPoints& marks,
                                                         const Transform& guess) const {
  if (marks.count() < fewest_marks) return std::nullopt;
  const Lens& pinhole = undistortion_.pinhole();
  Fix best{guess};
  const auto consider = [&](const FloorPoints& sample, const Transform& near) {
    const std::optional<Transform> eye = fit_eye(sample, pinhole, near);
    if (!eye) return;
    FloorPoints kept = agreeing(marks, pinhole, *eye, agreeing_px);
    if (kept.count() >= best.marks.count()) best = {*eye, std::move(kept)};
  };
  Random random(0);
  for (int trial = 0; trial < 60 && 10 * best.marks.count() < 9 * marks.count(); ++trial) {
    FloorPoints sample;
    while (sample.count() < 4) {
      const std::size_t i = random.next() % marks.places.size();
      sample.places.push_back(marks.places[i]);
      sample.pixels.push_back(marks.pixels[i]);
    }
    consider(sample, guess);
  }
  // Least squares over all that agree, and then over those that agree closely.
  for (const float within_px : {agreeing_px, agreeing_px / 2}) {
    const std::optional<Transform> eye = fit_eye(best.marks, pinhole, best.world_from_eye);
    if (!eye) return std::nullopt;
    FloorPoints kept = agreeing(marks, pinhole, *eye, within_px);
    best.world_from_eye = *eye;
    if (2 * kept.count() > best.marks.count()) best.marks = std::move(kept);
  }
  if (best.marks.count() < fewest_marks) return std::nullopt;
  best.world_from_eye =
      fit_eye(best.marks, pinhole, best.world_from_eye).value_or(best.world_from_eye);
  return best;
}

void FloorTracker::take_key(const Transform& world_from_eye, bool afresh) {
  const Lens& pinhole = undistortion_.pinhole();
  const auto ray_at = [&](cv::Point2f pixel) {
    return Vec3(world_from_eye.rotation * pinhole.point_at(pixel, 1).normalized());
  };
  cv::Mat1b floor = inside_.clone();
  for (int y = 0; y < floor.rows; ++y) {
    for (int x = 0; x < floor.cols; ++x) {
      if (ray_at(cv::Point(x, y)).y() > -std::sin(least_dip_rad)) floor(y, x) = 0;
    }
  }
  std::vector<cv::Point2f> pixels;
  cv::goodFeaturesToTrack(picture_, pixels, 2 * most_marks, 0.002, 0.8 * window_px, floor, 5);

  // What the old key saw too, and has not moved as the floor did, stands above it.
  const cv::Mat1b expected = afresh ? picture_ : key_from(world_from_eye);
  const Transform key_from_world = key_.world_from_eye.inverse();
  key_marks_ = {};
  for (const cv::Point2f& pixel : pixels) {
    const Vec3 ray = ray_at(pixel);
    const Vec3 place =
        horizontal(world_from_eye.position - ray * (world_from_eye.position.y() / ray.y()));
    const bool has_moved = !afresh && pinhole.cell_of(key_from_world * place) &&
                           correlation(expected, pixel, picture_, pixel) < alike;
    if (!has_moved && key_marks_.count() < most_marks) key_marks_.add(place, pixel);
  }
  key_ = {picture_, world_from_eye};
}

}  // namespace umwelt
