#include "world/rebound.hpp"

namespace umwelt {
namespace {

constexpr float friction = 0.6f;

}  // namespace

float give(const HeldBody& body, const Vec3& point, const Vec3& direction) {
  const Vec3 lever = (point - body.pose.position).cross(direction);
  return body.inverse_mass + lever.dot(body.inverse_inertia * lever);
}

void strike(HeldBody& body, const Vec3& point, const Vec3& impulse) {
  body.velocity_mps += impulse * body.inverse_mass;
  body.spin_radps += body.inverse_inertia * (point - body.pose.position).cross(impulse);
}

Vec3 velocity_at(const HeldBody& body, const Vec3& point) {
  return body.velocity_mps + body.spin_radps.cross(point - body.pose.position);
}

void rebound(HeldBody& ball, HeldBody& other, const Vec3& point, const Vec3& normal,
             float restitution) {
  const auto both_give = [&](const Vec3& direction) {
    return give(ball, point, direction) + give(other, point, direction);
  };
  const Vec3 relative_mps = velocity_at(ball, point) - velocity_at(other, point);
  const float closing_mps = -relative_mps.dot(normal);
  if (closing_mps <= 0) return;
  const float pressing = (1 + restitution) * closing_mps / both_give(normal);
  const Vec3 slip_mps = relative_mps + normal * closing_mps;
  const Vec3 impulse = normal * pressing - clamp_length(slip_mps / both_give(slip_mps.normalized()),
                                                        friction * pressing);
  strike(ball, point, impulse);
  strike(other, point, -impulse);
}

}  // namespace umwelt
