#include "app/composite/camera/pose_files.hpp"
#include "app/composite/footage/table.hpp"
#include "assets/field.hpp"

namespace umwelt {
namespace {

/// A hand-held camera goes evenly enough for this long, and hardly moves in the shorter time.
constexpr double longest_gap_s = 1;
constexpr double same_moment_s = 0.05;

}  // namespace

Transform checked_pose(const std::array<double, 7>& numbers, const Origin& origin) {
  const auto [x, y, z, qx, qy, qz, qw] = numbers;
  const Eigen::Vector3d position(x, y, z);
  const Eigen::Quaterniond rotation(qw, qx, qy, qz);
  if (!(std::abs(rotation.norm() - 1) < 0.1))
    throw InputError(origin, "the quaternion's length is not 1; check the order of the columns");
  if (!(position.norm() < any_place_m.high))
    throw InputError(origin, "the camera is over 10 km from the origin; positions are in metres");
  return {position.cast<float>(), rotation.normalized().cast<float>()};
}

std::vector<TimedPose> read_timed_poses(const std::filesystem::path& file,
                                        std::size_t first_column) {
  std::vector<TimedPose> poses;
  for (const TableRow& row : read_table(file)) {
    if (row.words.size() == first_column) continue;
    row.expect(first_column == 1 ? "time tx ty tz qx qy qz qw"
                                 : "time rgb depth tx ty tz qx qy qz qw");
    std::array<double, 7> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = row.number(first_column + i);
    poses.push_back({row.number(0), eye_of(checked_pose(numbers, row.origin))});
  }
  std::ranges::stable_sort(poses, {}, &TimedPose::stamp_s);
  return poses;
}

std::optional<Transform> pose_at(std::span<const TimedPose> poses, double stamp_s) {
  const auto next = std::ranges::lower_bound(poses, stamp_s, {}, &TimedPose::stamp_s);
  const double ahead_s = next != poses.end() ? next->stamp_s - stamp_s : INFINITY;
  const double behind_s = next != poses.begin() ? stamp_s - std::prev(next)->stamp_s : INFINITY;
  if (ahead_s + behind_s <= longest_gap_s) {
    return mix(std::prev(next)->world_from_eye, next->world_from_eye,
               static_cast<float>(behind_s / (ahead_s + behind_s)));
  }
  if (std::min(ahead_s, behind_s) > same_moment_s) return std::nullopt;
  return (ahead_s < behind_s ? next : std::prev(next))->world_from_eye;
}

}  // namespace umwelt
