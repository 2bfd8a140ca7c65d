#include "world/rigid_body.hpp"

#include "world/mounting.hpp"

namespace umwelt {
namespace {

// Bullet multiplies the two bodies' values.
constexpr float friction = 0.8f;
constexpr float fixed_restitution = 0.8f;
constexpr float rocking_mps = 0.2f;
constexpr float rocking_lost = 0.08f;  ///< Each tick.
constexpr float rolling_resistance_m = 0.0015f;

/// A body that trembles within these, as a hull does on a fan of triangles, is put to sleep.
constexpr float tremble_m = 0.002f;
constexpr float tremble_rad = radians(2);

}  // namespace

Box Body::bounds(float margin_m) const {
  btVector3 low;
  btVector3 high;
  rigid->getAabb(low, high);
  return {Vec3(from_bullet(low).array() - margin_m), Vec3(from_bullet(high).array() + margin_m)};
}

Body make_body(const ThingState& state) {
  const Thing& thing = *state.thing;
  Body body{state.thing, make_collider(thing)};
  const float mass_kg = is_dynamic(thing) ? thing.mass_kg : 0;
  btVector3 inertia(0, 0, 0);
  if (mass_kg > 0) body.collider.shape->calculateLocalInertia(mass_kg, inertia);
  btRigidBody::btRigidBodyConstructionInfo info(mass_kg, nullptr, body.collider.shape.get(),
                                                inertia);
  info.m_startWorldTransform = to_bullet(body.at_centre(state.pose));
  info.m_friction = friction;
  info.m_restitution = fixed_restitution;
  if (mass_kg > 0) {
    info.m_restitution = thing.solid == Solid::sphere ? 0.7f : 0.2f;
    info.m_rollingFriction = rolling_resistance_m;
    info.m_spinningFriction = rolling_resistance_m;
    info.m_angularDamping = 0.1f;
    info.m_linearSleepingThreshold = 0.015f;
    info.m_angularSleepingThreshold = 0.3f;
  }
  body.rigid = std::make_unique<btRigidBody>(info);
  if (mass_kg > 0 && thing.bounce == 0 && !thing.mounting) {
    const float thinnest_m = thing.shape->bounds().sizes().minCoeff() / 2;
    body.rigid->setCcdMotionThreshold(std::max(thinnest_m / 2, 1e-3f));
    body.rigid->setCcdSweptSphereRadius(thinnest_m * 0.8f);
  }
  return body;
}

HeldBody motion_of(const btRigidBody& rigid) {
  HeldBody body{from_bullet(rigid.getWorldTransform()), from_bullet(rigid.getLinearVelocity()),
                from_bullet(rigid.getAngularVelocity()), rigid.getInvMass()};
  for (int row = 0; row < 3; ++row) {
    body.inverse_inertia.row(row) = from_bullet(rigid.getInvInertiaTensorWorld()[row]);
  }
  return body;
}

void set_motion(Body& body, const HeldBody& motion) {
  body.wake();
  body.rigid->setLinearVelocity(to_bullet(motion.velocity_mps));
  body.rigid->setAngularVelocity(to_bullet(motion.spin_radps));
}

void guide(Body& body, int step, btDiscreteDynamicsWorld& world) {
  constexpr float fastest_mps = 30;
  btRigidBody& rigid = *body.rigid;
  const Transform now = from_bullet(rigid.getWorldTransform());
  const Transform next =
      mix(now, body.at_centre(*body.steered_to), 1.0f / static_cast<float>(steps_per_tick - step));
  if (body.is_dynamic()) {
    const Vec3 velocity_mps = clamp_length((next.position - now.position) / step_s, fastest_mps);
    rigid.setLinearVelocity(to_bullet(velocity_mps + up() * (gravity_mps2 * step_s)));
    rigid.setAngularVelocity(
        to_bullet(rotation_vector(next.rotation * now.rotation.conjugate()) / step_s));
    return;
  }
  // Bullet works out a kinematic body's velocity, and so carries along what stands on it.
  if (!rigid.isKinematicObject()) {
    rigid.setCollisionFlags(rigid.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
    rigid.forceActivationState(DISABLE_DEACTIVATION);
  }
  rigid.setWorldTransform(to_bullet(next));
  world.updateSingleAabb(&rigid);
}

void calm_if_trembling(Body& body, const Transform& pose) {
  // The solver feeds a curved thing's rocking about as fast as it would die away.
  const bool may_rock =
      !body.held && !body.in_the_air && !body.thing->mounting && body.thing->solid != Solid::sphere;
  if (may_rock && body.rigid->getLinearVelocity().length() < rocking_mps)
    body.rigid->setAngularVelocity(body.rigid->getAngularVelocity() * (1 - rocking_lost));
  if (!body.rigid->isActive() || (pose.position - body.resting_pose.position).norm() > tremble_m ||
      pose.rotation.angularDistance(body.resting_pose.rotation) > tremble_rad) {
    body.resting_pose = pose;
    body.resting_ticks = 0;
  }
  if (++body.resting_ticks > ticks_in(2 * settle_s))
    body.rigid->setActivationState(WANTS_DEACTIVATION);
}

/// A 100 g thing that loses 1 m/s makes about 65 dB at a metre; the level follows the energy lost.
std::optional<Sound> impact_sound(Body& body, Tick now) {
  constexpr float faintest_mps = 0.1f;
  constexpr Tick ringing = 5;
  if (body.knock_mps < faintest_mps || now - body.last_heard < ringing) return std::nullopt;
  body.last_heard = now;
  const float energy = body.thing->mass_kg / 0.1f * body.knock_mps * body.knock_mps;
  return Sound{SoundKind::impact, body.thing->id,
               from_bullet(body.rigid->getCenterOfMassPosition()), 65 + 10 * std::log10(energy)};
}

}  // namespace umwelt
