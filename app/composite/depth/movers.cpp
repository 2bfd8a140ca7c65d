#include "app/composite/depth/movers.hpp"

#include "sim/scene/passers_by.hpp"

namespace umwelt {
namespace {

using Waypoint = PasserBySetup::Waypoint;

constexpr float patch_m = 0.2f;
/// Of a person, at least this much is seen: two lower legs.
constexpr float least_area_m2 = 0.07f;
constexpr float least_span_m = 0.3f;
/// A camera sees only the near side, which is this far from someone's middle.
constexpr float half_thickness_m = 0.1f;
constexpr float fastest_mps = 2.5f;
constexpr double longest_hidden_s = 2;
constexpr std::size_t fewest_sightings = 4;
constexpr double smoothing_s = 0.3;
constexpr float out_of_sight_m = 4;

struct Blob {
  Vec3 weighted_sum = Vec3::Zero();
  float area_m2 = 0;
  Box bounds;

  void add(const Blob& other) {
    weighted_sum += other.weighted_sum;
    area_m2 += other.area_m2;
    bounds.extend(other.bounds);
  }
};

/// What is out of place in a view, by the patch of floor that it is over.
std::map<std::array<int, 2>, Blob> strangers_in(const DepthView& view, const Volume& room) {
  std::map<std::array<int, 2>, Blob> patches;
  for (int i = 0; i < view.depth_m.rows * view.depth_m.cols; ++i) {
    const cv::Point pixel(i % view.depth_m.cols, i / view.depth_m.cols);
    const float depth_m = view.depth_m(pixel);
    if (!is_surface(depth_m)) continue;
    const Vec3 point = view.point_at(pixel);
    if (!room.is_mostly_empty(point)) continue;
    const auto area_m2 = static_cast<float>(depth_m * depth_m / (view.lens.fx * view.lens.fy));
    patches[{cvFloor(point.x() / patch_m), cvFloor(point.z() / patch_m)}].add(
        {point * area_m2, area_m2, Box(point)});
  }
  return patches;
}

std::vector<Blob> people_in(const DepthView& view, const Volume& room) {
  std::map<std::array<int, 2>, Blob> patches = strangers_in(view, room);
  std::vector<Blob> people;
  while (!patches.empty()) {
    Blob blob;
    for (std::vector open{patches.begin()->first}; !open.empty();) {
      const auto patch = patches.extract(open.back());
      open.pop_back();
      if (patch.empty()) continue;
      blob.add(patch.mapped());
      for (int i = 0; i < 9; ++i)
        open.push_back({patch.key()[0] + i % 3 - 1, patch.key()[1] + i / 3 - 1});
    }
    if (blob.area_m2 >= least_area_m2 && blob.bounds.sizes().y() >= least_span_m)
      people.push_back(blob);
  }
  return people;
}

struct Trail {
  std::vector<Waypoint> seen;
  float top_m = 0;
};

/// The place and velocity of the straight line that fits the sightings round a time.
std::pair<Vec3, Vec3> motion_at(std::span<const Waypoint> seen, double time_s, double spread_s) {
  Eigen::Matrix2f moments = 1e-6f * Eigen::Matrix2f::Identity();
  Eigen::Matrix<float, 2, 3> sums = Eigen::Matrix<float, 2, 3>::Zero();
  for (const Waypoint& one : seen) {
    const Vec2 powers(1, one.time_s - time_s);
    const auto weight = static_cast<float>(std::exp(-std::pow(powers.y() / spread_s, 2) / 2));
    moments += weight * powers * powers.transpose();
    sums += weight * powers * one.at.transpose();
  }
  const Eigen::Matrix<float, 2, 3> line = moments.inverse() * sums;
  return {line.row(0).transpose(), clamp_length(line.row(1).transpose(), fastest_mps)};
}

/// Each sighting joins the nearest trail that could have led there, or starts one.
void extend(std::vector<Trail>& trails, const DepthView& view, const Blob& blob) {
  const Vec3 near_side = horizontal(blob.weighted_sum / blob.area_m2);
  const Vec3 at = near_side + horizontal(near_side - view.world_from_eye.position).normalized() *
                                  half_thickness_m;
  Trail* best = nullptr;
  float least_m = INFINITY;
  for (Trail& trail : trails) {
    const Waypoint& last = trail.seen.back();
    const auto gap_s = static_cast<float>(view.time_s - last.time_s);
    if (gap_s <= 0 || gap_s > longest_hidden_s ||
        (at - last.at).norm() > 0.4f + fastest_mps * gap_s)
      continue;
    const Vec3 expected =
        last.at + motion_at(trail.seen, last.time_s, 2 * smoothing_s).second * gap_s;
    if ((at - expected).norm() >= least_m) continue;
    least_m = (at - expected).norm();
    best = &trail;
  }
  Trail& trail = best != nullptr ? *best : trails.emplace_back();
  trail.seen.push_back({view.time_s, at});
  trail.top_m = std::max(trail.top_m, blob.bounds.max().y());
}

std::vector<Waypoint> path_of(const Trail& trail) {
  std::vector<Waypoint> path;
  for (const Waypoint& one : trail.seen) {
    if (path.empty() || one.time_s - path.back().time_s >= smoothing_s ||
        &one == &trail.seen.back())
      path.push_back({one.time_s, motion_at(trail.seen, one.time_s, smoothing_s).first});
  }
  const auto beyond = [&](const Waypoint& end, float way) -> std::optional<Waypoint> {
    const Vec3 velocity_mps = motion_at(trail.seen, end.time_s, 2 * smoothing_s).second;
    if (velocity_mps.norm() < 0.2f) return std::nullopt;
    const float span_s = way * out_of_sight_m / velocity_mps.norm();
    return Waypoint{end.time_s + span_s, end.at + velocity_mps * span_s};
  };
  if (const auto exit = beyond(path.back(), 1)) path.push_back(*exit);
  if (const auto entry = beyond(path.front(), -1)) path.insert(path.begin(), *entry);
  return path;
}

}  // namespace

std::vector<PasserBySetup> find_passers_by(std::span<const DepthView> views, const Volume& room) {
  std::vector<Trail> trails;
  for (const DepthView& view : views) {
    for (const Blob& blob : people_in(view, room)) extend(trails, view, blob);
  }
  std::vector<PasserBySetup> people;
  for (const Trail& trail : trails) {
    if (trail.seen.size() < fewest_sightings || people.size() == most_passers_by) continue;
    PasserBySetup& person = people.emplace_back(PasserBySetup{.path = path_of(trail)});
    // Lower than this, the head was out of the picture.
    if (trail.top_m > passer_by_height_m.low) person.appearance.height_m = trail.top_m;
  }
  return people;
}

}  // namespace umwelt
