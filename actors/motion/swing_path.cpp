#include "actors/motion/swing_path.hpp"

#include "core/time.hpp"

namespace umwelt {
namespace {

constexpr float most_mps2 = 70;
constexpr float most_radps2 = 250;

/// Goes one tick along the cubic that covers `way` in `in_s` and ends at `final_rate`.
/// Gives how far that is.
Vec3 advance(Vec3& rate, const Vec3& way, const Vec3& final_rate, float in_s, float most) {
  const Vec3 first = (6 * way / in_s - 4 * rate - 2 * final_rate) / in_s;
  const Vec3 last = (4 * final_rate + 2 * rate - 6 * way / in_s) / in_s;
  const Vec3 from = clamp_length(first, most);
  const Vec3 to = clamp_length(mix(first, last, tick_s / in_s), most);
  Vec3 step = rate * tick_s + (2 * from + to) * (tick_s * tick_s / 6);
  rate += (from + to) * (tick_s / 2);
  return step;
}

}  // namespace

MovingWrist swing_toward(const MovingWrist& wrist, const Transform& goal, const Timing& timing) {
  const float in_s = std::max(timing.in_s, tick_s);
  MovingWrist next = wrist;
  next.pose.position += advance(next.velocity_mps, goal.position - wrist.pose.position,
                                timing.velocity_mps, in_s, most_mps2);
  const Vec3 turn =
      advance(next.spin_radps, rotation_vector(goal.rotation * wrist.pose.rotation.conjugate()),
              timing.spin_radps, in_s, most_radps2);
  next.pose.rotation = (from_rotation_vector(turn) * wrist.pose.rotation).normalized();
  return next;
}

}  // namespace umwelt
