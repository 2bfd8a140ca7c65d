#include "actors/mind/people/neighbours.hpp"

#include "core/pooled.hpp"

namespace umwelt {

pooled::Vector<Neighbour> neighbours(const Belief& belief) {
  constexpr float near_m = 6;
  constexpr float sure_m = 0.7f;
  pooled::Vector<Neighbour> near;
  for (const Track& track : belief.tracks().people()) {
    const Vec3 offset = track.position - belief.here();
    if (offset.norm() > near_m || std::abs(offset.y()) > 1.5f ||
        track.sigma_at(belief.now()) > sure_m)
      continue;
    const auto chest = track.joint_seen(Joint::chest, track.sensed_at - ticks_per_second);
    const Vec3 velocity_mps =
        track.course.is_moving() ? horizontal(track.course.velocity_mps) : Vec3(Vec3::Zero());
    near.push_back(
        {track.name, track.position, velocity_mps,
         chest ? horizontal(chest->rotation * forward()).normalized() : Vec3(Vec3::Zero()),
         track.name == "user"});
  }
  return near;
}

}  // namespace umwelt
