#include "world/bouncing.hpp"

#include "core/sweep.hpp"
#include "world/rebound.hpp"

namespace umwelt {
namespace {

/// Slower than this, a ball does not bounce but comes to lie or roll.
constexpr float bouncing_mps = 0.5f;
constexpr float cloth_restitution = 0.12f;

}  // namespace

std::optional<Bounce> bounce_off(Body& ball, Body& other) {
  // It turns back this far out, where Bullet has not yet made a contact.
  constexpr float skin_m = 0.002f;
  HeldBody flying = motion_of(*ball.rigid);
  HeldBody met = motion_of(*other.rigid);
  const float radius_m = ball.thing->shape->bounds().sizes().y() / 2;
  const Vec3 relative_mps = flying.velocity_mps - velocity_at(met, flying.pose.position);
  const Surface surface{other.thing->id, other.thing->shape.get(),
                        met.pose * Transform{-other.collider.centre}};
  const auto touch =
      sweep({&surface, 1}, {flying.pose.position, radius_m + skin_m}, relative_mps * step_s);
  if (!touch) return std::nullopt;
  const float closing_mps = -relative_mps.dot(touch->normal);
  const bool bounces = closing_mps > bouncing_mps;
  if (!bounces && !other.held) return std::nullopt;

  flying.pose.position += relative_mps * (step_s * touch->share);
  const float restitution =
      other.thing->stuff == Stuff::cloth ? cloth_restitution : ball.thing->bounce;
  rebound(flying, met, flying.pose.position - touch->normal * radius_m, touch->normal,
          bounces ? restitution : 0);
  ball.overshoot_m =
      (flying.velocity_mps - velocity_at(met, flying.pose.position)) * (step_s * touch->share);
  ball.rigid->setCenterOfMassTransform(to_bullet(flying.pose));
  set_motion(ball, flying);
  if (other.is_dynamic()) set_motion(other, met);
  if (!bounces) return std::nullopt;
  ball.knock_mps = std::max(ball.knock_mps, closing_mps);
  return Bounce{ball.thing->id, other.thing->id, flying.velocity_mps.norm()};
}

}  // namespace umwelt
