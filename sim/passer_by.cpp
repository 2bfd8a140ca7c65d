#include "sim/passer_by.hpp"

#include "core/spring.hpp"

namespace umwelt {
namespace {

constexpr double looks_ahead_s = 0.5;
constexpr float least_way_m = 0.1f;

}  // namespace

PasserBy::PasserBy(const PasserBySetup& setup, const Skeleton& skeleton)
    : path_(setup.path),
      yaw_rad_(yaw_of(path_[std::min<std::size_t>(1, path_.size() - 1)].at - path_.front().at)),
      eyes_(between_eyes(rest_pose(skeleton, {})).position),
      body_(skeleton, {place_at(0), about_y(yaw_rad_)}) {}

WantedPose PasserBy::step(Tick tick) {
  const Vec3 place = place_at(seconds_at(tick));
  const Vec3 way = place_at(seconds_at(tick) + looks_ahead_s) - place;
  if (way.norm() > least_way_m)
    yaw_rad_ += wrap_angle(yaw_of(way) - yaw_rad_) * ease_per_tick(0.2f);
  Input input;
  input.tracking.head_tracked = true;
  input.tracking.head = Transform{place, about_y(yaw_rad_)} * Transform{eyes_};
  return body_.step(input, {});
}

Vec3 PasserBy::place_at(double time_s) const {
  const auto next = std::ranges::upper_bound(path_, time_s, {}, &PasserBySetup::Waypoint::time_s);
  if (next == path_.begin()) return next->at;
  const auto last = std::prev(next);
  if (next == path_.end()) return last->at;
  return mix(last->at, next->at,
             static_cast<float>((time_s - last->time_s) / (next->time_s - last->time_s)));
}

}  // namespace umwelt
