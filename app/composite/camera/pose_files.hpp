#pragma once
#include <filesystem>
#include <map>
#include <span>

#include "app/composite/camera/lens_file.hpp"

namespace umwelt {

struct TimedPose {
  double stamp_s;
  Transform world_from_eye;
};

/// Lines of a time and, from `first_column` on, tx ty tz qx qy qz qw. In order of time, and without
/// the lines that end before that column. Throws InputError.
std::vector<TimedPose> read_timed_poses(const std::filesystem::path& file,
                                        std::size_t first_column);
/// Nothing if no pose is near that time.
std::optional<Transform> pose_at(std::span<const TimedPose> poses, double stamp_s);

struct ColmapModel {
  LensFile lens;                           ///< Of the first image.
  std::map<std::string, Transform> poses;  ///< World from eye, by the image's file name.
  std::vector<Vec3> points;
};

/// The folder in or under `path` that holds a model; empty if there is none.
std::filesystem::path find_colmap_model(const std::filesystem::path& path);
/// Text or binary. Throws InputError.
ColmapModel read_colmap_model(const std::filesystem::path& folder);

/// Throws InputError if the numbers, x y z and x y z w, are no pose.
Transform checked_pose(const std::array<double, 7>& numbers, const Origin& origin);

}  // namespace umwelt
