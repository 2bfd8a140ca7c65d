#include "app/composite/camera/floor_fit.hpp"

#include <opencv2/calib3d.hpp>

namespace umwelt {
namespace {

/// The camera from the world, as OpenCV's functions take it.
struct Extrinsics {
  cv::Vec3d turn;
  cv::Vec3d shift;

  static Extrinsics of(const Transform& world_from_eye) {
    const Transform camera_from_world = eye_of(world_from_eye).inverse();  // It undoes itself.
    const Vec3 turn = rotation_vector(camera_from_world.rotation);
    const Vec3& shift = camera_from_world.position;
    return {{turn.x(), turn.y(), turn.z()}, {shift.x(), shift.y(), shift.z()}};
  }
  [[nodiscard]] Transform world_from_eye() const {
    return eye_of(Transform{Vec3(shift[0], shift[1], shift[2]),
                            from_rotation_vector(Vec3(turn[0], turn[1], turn[2]))}
                      .inverse());
  }
};

}  // namespace

void FloorPoints::add(const Vec3& place, cv::Point2f pixel) {
  places.emplace_back(place.x(), place.y(), place.z());
  pixels.push_back(pixel);
}

void FloorPoints::add(const FloorPoints& more) {
  places.insert(places.end(), more.places.begin(), more.places.end());
  pixels.insert(pixels.end(), more.pixels.begin(), more.pixels.end());
}

std::optional<Transform> fit_eye(const FloorPoints& points, const Lens& lens,
                                 const std::optional<Transform>& near) {
  if (points.count() < 4) return std::nullopt;
  Extrinsics camera = Extrinsics::of(near.value_or(Transform{}));
  if (!near && !cv::solvePnP(points.places, points.pixels, lens.matrix(), lens.distortion,
                             camera.turn, camera.shift)) {
    return std::nullopt;
  }
  cv::solvePnP(points.places, points.pixels, lens.matrix(), lens.distortion, camera.turn,
               camera.shift, true);
  const Transform eye = camera.world_from_eye();
  const cv::Point3f& first = points.places.front();
  const bool in_front = (eye.inverse() * Vec3(first.x, first.y, first.z)).z() < 0;
  return in_front && eye.position.y() > 0 ? std::optional(eye) : std::nullopt;
}

std::vector<cv::Point2f> project(const std::vector<cv::Point3f>& places, const Lens& lens,
                                 const Transform& world_from_eye) {
  const Extrinsics camera = Extrinsics::of(world_from_eye);
  std::vector<cv::Point2f> pixels;
  if (!places.empty())
    cv::projectPoints(places, camera.turn, camera.shift, lens.matrix(), lens.distortion, pixels);
  return pixels;
}

float error_px(const FloorPoints& points, const Lens& lens, const Transform& world_from_eye) {
  return static_cast<float>(cv::norm(project(points.places, lens, world_from_eye), points.pixels) /
                            std::sqrt(points.count()));
}

FloorPoints agreeing(const FloorPoints& points, const Lens& lens, const Transform& world_from_eye,
                     float within_px) {
  const std::vector<cv::Point2f> expected = project(points.places, lens, world_from_eye);
  FloorPoints kept;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (cv::norm(expected[i] - points.pixels[i]) > within_px) continue;
    kept.places.push_back(points.places[i]);
    kept.pixels.push_back(points.pixels[i]);
  }
  return kept;
}

Lens guess_lens(const FloorPoints& points, cv::Size size, float sure_to_px) {
  constexpr double usual_spread = 0.35;  // Of the logarithm of cameras' focal lengths.
  const Lens usual = Lens::usual(size);
  Lens best = usual;
  double least_cost = INFINITY;
  for (int step = -50; step <= 75; ++step) {
    const double log_ratio = 0.02 * step;
    const Lens lens = Lens::centred(size, usual.fx * std::exp(log_ratio));
    const std::optional<Transform> eye = fit_eye(points, lens);
    if (!eye) continue;
    const double cost = points.count() * std::pow(error_px(points, lens, *eye) / sure_to_px, 2) +
                        std::pow(log_ratio / usual_spread, 2);
    if (cost >= least_cost) continue;
    least_cost = cost;
    best = lens;
  }
  return best;
}

}  // namespace umwelt
