#include "actors/mind/tennis/shot.hpp"

namespace umwelt {
namespace {

constexpr float usual_top_m = 1.9f;
constexpr float over_the_net_m = 0.5f;
/// From the bounce to the waist, it goes as far as it would have flown in this share of its fall.
constexpr float after_bounce = 0.78f;

/// A ball comes off a still, hand-held racket with this share of its speed.
constexpr float rebound = 0.43f;
/// The strings grip it, and that takes this share of its slip from its velocity.
constexpr float grip = 0.26f;

}  // namespace

Vec3 gentle_shot(const Court& court, const Vec3& from, const Vec3& to) {
  const float g = falling_mps2().norm();
  const float height_m = from.y() - court.middle.y();
  const float share_to_net = court.depth_m(from) / (court.depth_m(from) - court.depth_m(to));
  Vec3 launch_mps;
  for (int raised = 0; raised < 20; ++raised) {
    const float top_m = std::max(usual_top_m, height_m + 0.3f) + 0.1f * static_cast<float>(raised);
    const float rise_mps = std::sqrt(2 * g * (top_m - height_m));
    const float whole_s = rise_mps / g + (1 + after_bounce) * std::sqrt(2 * top_m / g);
    launch_mps = horizontal(to - from) / whole_s + up() * rise_mps;
    const float net_s = share_to_net * whole_s;
    if (height_m + (rise_mps - g * net_s / 2) * net_s > court.net_m + over_the_net_m) break;
  }
  return launch_mps;
}

Impact impact_for(const Vec3& arriving_mps, bool bounced, const Vec3& leaving_mps) {
  const Vec3 spin_mps = bounced ? Vec3(up().cross(arriving_mps)) : Vec3::Zero();
  const Vec3 change_mps = leaving_mps - arriving_mps;
  const Vec3 swing = mix(horizontal(leaving_mps), leaving_mps, 0.85f).normalized();
  Impact impact{change_mps.normalized(), Vec3::Zero()};
  for (int refinement = 0; refinement < 8; ++refinement) {
    const Vec3& face = impact.face;
    const float through_mps = change_mps.dot(face) / (1 + rebound) + arriving_mps.dot(face);
    impact.velocity_mps = swing * (through_mps / std::max(swing.dot(face), 0.5f));
    const Vec3 slip_mps = arriving_mps - impact.velocity_mps - spin_mps.cross(face);
    impact.face = (change_mps + (slip_mps - face * slip_mps.dot(face)) * grip).normalized();
  }
  return impact;
}

}  // namespace umwelt
