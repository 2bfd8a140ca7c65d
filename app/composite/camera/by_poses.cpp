#include <fmt/format.h>

#include <opencv2/imgproc.hpp>

#include "app/composite/camera/levelling.hpp"
#include "app/composite/camera/matcher.hpp"
#include "app/composite/camera/pose_files.hpp"
#include "app/news.hpp"
#include "assets/text.hpp"
#include "assets/user_file.hpp"

namespace umwelt {
namespace {

namespace fs = std::filesystem;

/// COLMAP's units are arbitrary, so its first camera is taken to be held at this height.
constexpr float hand_held_m = 1.4f;

struct Poses {
  fs::path file;
  std::vector<TimedPose> timed;
  std::map<std::string, Transform> named;
  std::vector<Vec3> points;

  [[nodiscard]] std::vector<Transform> sample() const {
    std::vector<Transform> cameras;
    for (std::size_t i = 0; i < timed.size(); i += 1 + timed.size() / 100)
      cameras.push_back(timed[i].world_from_eye);
    for (const auto& [name, pose] : named) cameras.push_back(pose);
    return cameras;
  }
};

std::vector<Vec3> points_of(const FootageFrame& frame, const LensFile& camera,
                            const Transform& eye) {
  std::vector<Vec3> points;
  if (frame.depth.empty()) return points;
  const Undistortion undistortion(camera.lens.resized(frame.depth.size()));
  const cv::Mat1w depth = undistortion.straighten(frame.depth, cv::INTER_NEAREST);
  for (int i = 0; i < depth.rows * depth.cols; i += 13) {
    const cv::Point pixel(i % depth.cols, i / depth.cols);
    const auto depth_m = static_cast<float>(depth(pixel) / camera.depth_units_per_m);
    if (depth_m > 0) points.push_back(eye * undistortion.pinhole().point_at(pixel, depth_m));
  }
  return points;
}

class ByPoses : public CameraMatcher {
 public:
  ByPoses(Poses poses, LensFile camera, std::optional<Up> up)
      : CameraMatcher(std::move(camera)),
        poses_(std::move(poses)),
        up_(up.value_or(poses_.named.empty() ? Up::y : Up::automatic)) {}

  [[nodiscard]] std::string why_not() const override {
    return fmt::format("{} has no pose {}", poses_.file.string(),
                       poses_.named.empty() ? "near its time" : "for a picture of its name");
  }

 private:
  std::optional<CameraMatch> find(const FootageFrame& frame) override {
    const std::optional<Transform> pose = listed_pose(frame);
    if (!pose) return std::nullopt;
    if (!scene_from_world_) scene_from_world_ = orient(frame, *pose);
    Transform eye = *scene_from_world_ * *pose;
    eye.position *= metres_per_unit_;
    return CameraMatch{eye, "poses"};
  }

  [[nodiscard]] std::optional<Transform> listed_pose(const FootageFrame& frame) const {
    // Footage with no clock of its own starts with the first pose.
    if (!poses_.timed.empty())
      return pose_at(poses_.timed,
                     frame.stamp_s.value_or(poses_.timed.front().stamp_s + frame.time_s));
    const auto found = poses_.named.find(frame.place.file.filename().string());
    return found != poses_.named.end() ? std::optional(found->second) : std::nullopt;
  }

  Transform orient(const FootageFrame& frame, const Transform& first) {
    if (!lens_is_given()) warn("no --camera was given, so the lens is a guess");
    std::vector<Transform> cameras = poses_.sample();
    cameras.insert(cameras.begin(), first);
    if (up_ != Up::automatic) {
      const Transform turn{.rotation = about_x(up_ == Up::z ? -pi / 2 : 0)};
      warn_if_askew(cameras, turn);
      return turn;
    }
    const bool has_points = !poses_.points.empty();
    const std::optional<Transform> levelled =
        level(has_points ? poses_.points : points_of(frame, camera(), first), cameras);
    if (!levelled)
      frame.place.fail("no floor is found among its points or depth; say --up y or --up z");
    if (has_points) metres_per_unit_ = hand_held_m / (*levelled * first).position.y();
    return *levelled;
  }

  void warn_if_askew(std::span<const Transform> cameras, const Transform& turn) const {
    const auto is_askew = [&](const Transform& camera) {
      const Transform eye = turn * camera;
      return eye.position.y() <= 0 || std::abs((eye.rotation * Vec3::UnitX()).y()) > 0.6f;
    };
    if (3 * std::ranges::count_if(cameras, is_askew) < std::ssize(cameras)) return;
    warn(fmt::format(
        "by {}, the camera is often on its side or under the floor; try --up {} or auto",
        poses_.file.string(), up_ == Up::z ? "y" : "z"));
  }

  Poses poses_;
  Up up_;
  std::optional<Transform> scene_from_world_;
  float metres_per_unit_ = 1;
};

}  // namespace

std::unique_ptr<CameraMatcher> match_by_poses(const CompositeOptions& options, LensFile camera) {
  const fs::path& named = options.camera.poses;
  if (!named.empty() && !is_there(named))
    throw InputError({named.string()}, "there is no such file or folder");
  const fs::path& place = named.empty() ? options.footage.path : named;
  Poses poses;
  const auto read_timed = [&](const fs::path& file) {
    if (!poses.timed.empty() || !is_there(file) || is_directory(file)) return;
    const bool lists_frames = same_word(file.filename().string(), footage_file::frames);
    poses = {file, read_timed_poses(file, lists_frames ? 3 : 1)};
    if (poses.timed.empty() && !lists_frames)
      throw InputError({file.string()}, "it holds no poses");
  };
  read_timed(locate(place, footage_file::frames));
  read_timed(locate(place, footage_file::poses));
  if (const fs::path folder = find_colmap_model(place); poses.timed.empty() && !folder.empty()) {
    ColmapModel model = read_colmap_model(folder);
    poses = {folder, {}, std::move(model.poses), std::move(model.points)};
    if (camera.path.empty()) camera = model.lens;
  } else if (!named.empty()) {
    read_timed(named);
    if (poses.timed.empty()) throw InputError({named.string()}, "it holds no poses");
  }
  if (poses.timed.empty() && poses.named.empty()) return nullptr;
  return std::make_unique<ByPoses>(std::move(poses), std::move(camera), options.camera.up);
}

}  // namespace umwelt
