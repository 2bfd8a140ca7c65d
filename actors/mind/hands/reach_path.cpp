#include "actors/mind/hands/reach_path.hpp"

namespace umwelt {
namespace {

constexpr float clearance_m = 0.015f;
constexpr float clearance_from_hands_m = 0.07f;

/// Goes from 0 to 1 with the least jerk, as people's hands do.
float smoothest(float from, float to, float x) {
  const float t = saturate((x - from) / (to - from));
  return t * t * t * (10 + t * (6 * t - 15));
}

/// The fingertips and the heel of the hand.
std::array<Sphere, 6> outline(const HandSensors& sensors) {
  std::array<Sphere, 6> spheres;
  for (const Finger finger : fingers)
    spheres[finger] = sensors[(finger + 1) * sensors_per_finger - 1];
  spheres.back() = sensors.back();
  return spheres;
}

/// How far the hand comes within `clearance_m` of things, going from one place to the next.
float trespass_m(std::span<const Sphere> before, std::span<const Sphere> after, Surfaces obstacles,
                 std::span<const Sphere> other_hands) {
  float sum_m = std::max(clearance_from_hands_m - gap_between_m(after, other_hands), 0.0f);
  for (std::size_t i = 0; i < after.size(); ++i) {
    const Vec3 step = after[i].centre - before[i].centre;
    if (step.norm() > 1e-4f && cast(obstacles, before[i].centre, step.normalized(), step.norm()))
      sum_m += 0.1f;
    if (const auto near = nearest(obstacles, after[i], clearance_m))
      sum_m += clearance_m - near->gap_m;
  }
  return sum_m;
}

}  // namespace

ReachPath::ReachPath(const HandRig& rig, const GripStyle& style, const Transform& from,
                     const Transform& to, Surfaces obstacles, std::span<const Sphere> other_hands) {
  constexpr int samples = 7;
  const Vec3 onward = horizontal(to.position - from.position).normalized();
  const Vec3 outward = onward.cross(up()) * sign(rig.side);
  const Vec3 back = to.rotation * -style.approach;
  // The least first: an easy arc; then over, round or under, and drawn in before going out.
  const std::array<Vec3, 13> detours{up() * (other_hands.empty() ? 0.02f : 0.0f),
                                     up() * 0.06f,
                                     back * 0.06f,
                                     up() * -0.05f,
                                     outward * 0.07f,
                                     up() * 0.12f,
                                     up() * -0.1f,
                                     (up() - onward) * 0.1f,
                                     outward * 0.14f,
                                     onward * -0.14f,
                                     up() * 0.2f,
                                     (up() - onward) * 0.2f,
                                     onward * -0.26f};
  Vec3 best = detours.front();
  float least_m = std::numeric_limits<float>::infinity();
  for (const Vec3& detour : detours) {
    detour_ = detour;
    float cost_m = 0.05f * detour.norm();
    auto before = outline(rig.sensors(from, style.open));
    for (int sample = 1; sample <= samples && cost_m < least_m; ++sample) {
      const float progress = 0.15f + (lined_up - 0.1f) * static_cast<float>(sample) / samples;
      const auto after = outline(rig.sensors(at(progress, from, to, style), style.open));
      cost_m += trespass_m(before, after, obstacles, other_hands);
      before = after;
    }
    if (cost_m >= least_m) continue;
    least_m = cost_m;
    best = detour;
  }
  detour_ = best;
}

Transform ReachPath::at(float progress, const Transform& from, const Transform& to,
                        const GripStyle& style) const {
  const Vec3 last_stretch = to.rotation * style.approach * approach_length_m;
  const float first_ends = lined_up + 0.1f;
  const float bulge = std::sin(pi * saturate(progress / first_ends));
  return {mix(from.position, to.position - last_stretch, smoothest(0, first_ends, progress)) +
              detour_ * (bulge * bulge) + last_stretch * smoothest(lined_up - 0.15f, 1, progress),
          slerp(from.rotation, to.rotation, smoothstep(0, lined_up - 0.1f, progress))};
}

}  // namespace umwelt
