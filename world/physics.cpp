#include "world/physics.hpp"

#include <btBulletDynamicsCommon.h>

#include <map>

#include "core/sweep.hpp"
#include "world/collider.hpp"
#include "world/rebound.hpp"

namespace umwelt {
namespace {

constexpr int steps_per_tick = 3;
constexpr float step_s = tick_s / steps_per_tick;

// Bullet multiplies the two bodies' values.
constexpr float friction = 0.8f;
constexpr float fixed_restitution = 0.8f;
constexpr float rolling_resistance_m = 0.0015f;

/// A body that has all but stopped for this long is put to sleep, and then does not move at all.
constexpr float settle_s = 0.25f;
/// So is one that trembles within these, as a hull does on a fan of triangles.
constexpr float tremble_m = 0.002f;
constexpr float tremble_rad = radians(2);

/// Slower than this, a ball does not bounce but comes to lie or roll.
constexpr float bouncing_mps = 0.5f;
constexpr float cloth_restitution = 0.12f;

struct Body {
  std::shared_ptr<const Thing> thing;
  Collider collider;
  std::unique_ptr<btRigidBody> rigid;
  Vec3 push_n = Vec3::Zero();
  std::optional<Transform> steered_to;
  Vec3 coasting_mps = Vec3::Zero();  ///< Its velocity after this step, were it to meet nothing.
  float knock_mps = 0;               ///< The most speed that it lost at once in this tick.
  bool held = false;
  /// A ball flies for a whole step from its bounce, and so goes this much too far.
  Vec3 overshoot_m = Vec3::Zero();
  Tick last_heard = -ticks_per_second;
  Transform resting_pose;
  Tick resting_ticks = 0;

  void wake() {
    rigid->activate();
    resting_ticks = 0;
  }

  [[nodiscard]] Transform at_centre(const Transform& pose) const {
    return pose * Transform{collider.centre};
  }
};

Body make_body(const ThingState& state) {
  const Thing& thing = *state.thing;
  Body body{state.thing, make_collider(thing)};
  btVector3 inertia(0, 0, 0);
  if (thing.movable()) body.collider.shape->calculateLocalInertia(thing.mass_kg, inertia);
  btRigidBody::btRigidBodyConstructionInfo info(thing.mass_kg, nullptr, body.collider.shape.get(),
                                                inertia);
  info.m_startWorldTransform = to_bullet(body.at_centre(state.pose));
  info.m_friction = friction;
  info.m_restitution = fixed_restitution;
  if (thing.movable()) {
    info.m_restitution = thing.solid == Solid::sphere ? 0.7f : 0.2f;
    info.m_rollingFriction = rolling_resistance_m;
    info.m_spinningFriction = rolling_resistance_m;
    info.m_angularDamping = 0.1f;
    info.m_linearSleepingThreshold = 0.015f;
    info.m_angularSleepingThreshold = 0.3f;
  }
  body.rigid = std::make_unique<btRigidBody>(info);
  if (thing.movable() && thing.bounce == 0) {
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

/// Lets the springs of all the grips on one body act on it for the `step`th step of the tick.
void pull(Body& body, std::span<Grip* const> grips, int step) {
  std::vector<std::pair<Grip*, GripSpring>> springs;
  for (Grip* grip : grips) {
    if (grip->thing != body.thing->id) continue;
    const Transform from = body.at_centre(grip->from);
    const Transform to = body.at_centre(grip->to);
    springs.emplace_back(
        grip, GripSpring{mix(from, to, static_cast<float>(step) / steps_per_tick),
                         (to.position - from.position) / tick_s,
                         rotation_vector(to.rotation * from.rotation.conjugate()) / tick_s});
  }
  if (springs.empty()) return;

  btRigidBody& rigid = *body.rigid;
  const Vec3 fall_mps = up() * (-gravity_mps2 * step_s);  // Bullet adds this afterwards.
  HeldBody held = motion_of(rigid);
  held.velocity_mps += fall_mps;
  // The lighter the body, the more turns it takes two springs to agree.
  const int turns = springs.size() == 1 ? 1 : 40;
  for (int turn = 0; turn < turns; ++turn) {
    for (auto& [grip, spring] : springs) spring.relax(held, step_s);
  }
  for (auto& [grip, spring] : springs) grip->load_n -= spring.impulse / tick_s;
  held.velocity_mps -= fall_mps;
  set_motion(body, held);
}

/// Bounces a ball off another body's own triangles, if they would meet in the coming step. Bullet
/// sweeps only against what stands still, and its bounce depends on where in a step it falls.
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
  if (other.thing->movable()) set_motion(other, met);
  if (!bounces) return std::nullopt;
  ball.knock_mps = std::max(ball.knock_mps, closing_mps);
  return Bounce{ball.thing->id, other.thing->id, flying.velocity_mps.norm()};
}

/// Sends a steered body on its way for the `step`th step of the tick.
void guide(Body& body, int step, btDiscreteDynamicsWorld& world) {
  constexpr float fastest_mps = 30;
  btRigidBody& rigid = *body.rigid;
  const Transform now = from_bullet(rigid.getWorldTransform());
  const Transform next =
      mix(now, body.at_centre(*body.steered_to), 1.0f / static_cast<float>(steps_per_tick - step));
  if (body.thing->movable()) {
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

}  // namespace

struct Physics::State {
  std::map<EntityId, Body> bodies;
  std::vector<Body*> movable;
  std::vector<Body*> steered;  ///< In the coming tick.
  std::vector<Bounce> bounces;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};

  Body& add(const ThingState& thing) {
    Body& body = bodies.emplace(thing.thing->id, make_body(thing)).first->second;
    body.rigid->setUserPointer(&body.collider);
    world.addRigidBody(body.rigid.get());
    if (thing.thing->movable()) movable.push_back(&body);
    return body;
  }

  /// What lay on or against a body must wake when that body is taken away.
  void wake_neighbours(const Body& of) {
    Box around = bounds(of);
    around = Box(around.min() - Vec3::Constant(0.02f), around.max() + Vec3::Constant(0.02f));
    for (Body* body : movable) {
      if (around.intersects(bounds(*body))) body->wake();
    }
  }

  /// A free ball meets what is held through `bounce_off` alone, since the hull that Bullet has of a
  /// racket is thicker than its strings.
  void leave_to_bounces(bool leave) {
    for (Body* ball : movable) {
      if (ball->thing->bounce == 0 || ball->held) continue;
      for (Body* other : movable) {
        if (other->held) ball->rigid->setIgnoreCollisionCheck(other->rigid.get(), leave);
      }
    }
  }

  void bounce(Body& ball) {
    constexpr float fastest_closing_mps = 100;
    const Vec3 reach = Vec3::Constant(fastest_closing_mps * step_s);
    const Box around(bounds(ball).min() - reach, bounds(ball).max() + reach);
    for (auto& [id, other] : bodies) {
      const bool moving = ball.rigid->isActive() || other.held;
      if (&other == &ball || !moving || !around.intersects(bounds(other))) continue;
      if (const auto bounced = bounce_off(ball, other)) bounces.push_back(*bounced);
    }
  }

  static Box bounds(const Body& body) {
    btVector3 low;
    btVector3 high;
    body.rigid->getAabb(low, high);
    return {from_bullet(low), from_bullet(high)};
  }
};

Physics::Physics(std::span<const ThingState> things) : state_(std::make_unique<State>()) {
  btDiscreteDynamicsWorld& world = state_->world;
  world.setGravity({0, -gravity_mps2, 0});
  world.setApplySpeculativeContactRestitution(true);
  world.setForceUpdateAllAabbs(false);
  // Sorted contacts, so that what happens in one corner cannot reorder the sums in another.
  world.getDispatchInfo().m_deterministicOverlappingPairs = true;
  world.getDispatchInfo().m_allowedCcdPenetration = 0.001f;
  world.getSolverInfo().m_numIterations = 20;
  world.getSolverInfo().m_splitImpulsePenetrationThreshold = 0;
  world.getSolverInfo().m_restitutionVelocityThreshold = 0.5f;
  state_->dispatcher.setNearCallback(collide);
  for (const ThingState& thing : things) state_->add(thing);
}

Physics::~Physics() = default;

void Physics::add(const ThingState& thing) { state_->wake_neighbours(state_->add(thing)); }

void Physics::place(EntityId thing, const Transform& pose) {
  Body& body = state_->bodies.at(thing);
  state_->wake_neighbours(body);
  state_->world.removeRigidBody(body.rigid.get());
  body.rigid->setLinearVelocity({0, 0, 0});
  body.rigid->setAngularVelocity({0, 0, 0});
  body.rigid->setCenterOfMassTransform(to_bullet(body.at_centre(pose)));
  state_->world.addRigidBody(body.rigid.get());
  state_->wake_neighbours(body);
}

void Physics::remove(EntityId thing) {
  Body& body = state_->bodies.at(thing);
  state_->wake_neighbours(body);
  state_->world.removeRigidBody(body.rigid.get());
  std::erase(state_->movable, &body);
  state_->bodies.erase(thing);
}

void Physics::steer(EntityId thing, const Transform& pose) {
  Body& body = state_->bodies.at(thing);
  body.steered_to = pose;
  state_->steered.push_back(&body);
  state_->wake_neighbours(body);
}

void Physics::push(EntityId thing, const Vec3& force_n) {
  Body& body = state_->bodies.at(thing);
  body.push_n += force_n;
  body.wake();
}

std::span<const Bounce> Physics::bounces() const { return state_->bounces; }

void Physics::step(std::span<Grip* const> grips, Snapshot& world) {
  for (Grip* grip : grips) grip->load_n.setZero();
  for (Body* body : state_->movable) {
    body->held = std::ranges::count(grips, body->thing->id, &Grip::thing) > 0;
  }
  state_->bounces.clear();
  state_->leave_to_bounces(true);
  for (int step = 0; step < steps_per_tick; ++step) {
    for (Body* body : state_->steered) guide(*body, step, state_->world);
    for (Body* body : state_->movable) {
      body->rigid->applyCentralImpulse(to_bullet(body->push_n * step_s));
      pull(*body, grips, step);
    }
    for (Body* body : state_->movable) {
      if (body->thing->bounce > 0 && !body->held) state_->bounce(*body);
      body->coasting_mps = from_bullet(body->rigid->getLinearVelocity());
    }
    state_->world.stepSimulation(step_s, 0);
    for (Body* body : state_->movable) {
      if (!body->overshoot_m.isZero()) body->rigid->translate(to_bullet(-body->overshoot_m));
      body->overshoot_m.setZero();
      const float lost_mps = body->coasting_mps.norm() - body->rigid->getLinearVelocity().length();
      body->knock_mps = std::max(body->knock_mps, lost_mps);
      // Bullet's own wait is a global, and two seconds long.
      if (body->rigid->getDeactivationTime() > settle_s) body->rigid->setDeactivationTime(1e3f);
    }
  }
  state_->leave_to_bounces(false);
  for (const Body* body : state_->steered) {
    if (!body->thing->movable()) world.put({body->thing, *body->steered_to});
  }
  state_->steered.clear();
  for (ThingState& thing : world.things) {
    if (!thing.thing->movable()) continue;
    Body& body = state_->bodies.at(thing.thing->id);
    thing.pose = from_bullet(body.rigid->getWorldTransform()) * Transform{-body.collider.centre};
    calm_if_trembling(body, thing.pose);
    if (const auto sound = impact_sound(body, world.tick)) world.sounds.push_back(*sound);
    body.push_n.setZero();
    body.knock_mps = 0;
  }
}

}  // namespace umwelt
