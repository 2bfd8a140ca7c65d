#include "world/physics.hpp"

#include <map>

#include "core/pooled.hpp"
#include "world/bouncing.hpp"
#include "world/cushioning.hpp"
#include "world/mount.hpp"
#include "world/swinging.hpp"

namespace umwelt {
namespace {

/// Lets the springs of all the grips on one body act on it for the `step`th step of the tick.
void pull(Body& body, std::span<Grip* const> grips, int step) {
  pooled::Vector<std::pair<Grip*, GripSpring>> springs;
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

}  // namespace

struct Physics::State {
  std::map<EntityId, Body> bodies;
  std::map<EntityId, Mount> mounts;
  std::vector<Body*> movable;  ///< The dynamic ones.
  std::vector<Body*> steered;  ///< In the coming tick.
  std::vector<Flesh*> flesh;   ///< Likewise.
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
    if (body.is_dynamic()) movable.push_back(&body);
    for (auto& [id, mount] : mounts) mount.excuse_if_frame(body);
    if (thing.thing->mounting) {
      Mount& mount = mounts.try_emplace(thing.thing->id, body).first->second;
      if (btTypedConstraint* constraint = mount.constraint()) world.addConstraint(constraint);
      for (const auto& [id, other] : bodies) mount.excuse_if_frame(other);
    }
    return body;
  }

  /// What lay on or against a body must wake when that body is taken away.
  void wake_neighbours(const Body& of) {
    const Box around = of.bounds(0.02f);
    for (Body* body : movable) {
      if (around.intersects(body->bounds())) body->wake();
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
    const Box around = ball.bounds(fastest_closing_mps * step_s);
    for (auto& [id, other] : bodies) {
      const bool moving = ball.rigid->isActive() || other.held;
      if (&other == &ball || !moving || !around.intersects(other.bounds())) continue;
      if (const auto bounced = bounce_off(ball, other)) bounces.push_back(*bounced);
    }
  }

  void swing(Body& held) {
    const std::optional<float> within_m = swing_m(held);
    if (!within_m) return;
    const Box around = held.bounds(*within_m);
    for (auto& [id, other] : bodies) {
      // A ball with a bounce does its own sweeping.
      if (&other == &held || other.thing->bounce > 0) continue;
      if (around.intersects(other.bounds())) meet_ahead(held, other, *within_m, world);
    }
  }

  /// Whether something that would stop its fall touches it.
  [[nodiscard]] bool is_borne_up(const btRigidBody& rigid) const {
    constexpr float touching_m = 0.004f;
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
      const btPersistentManifold& pair = *dispatcher.getManifoldByIndexInternal(i);
      if (pair.getBody0() != &rigid && pair.getBody1() != &rigid) continue;
      const float toward_it = pair.getBody0() == &rigid ? 1 : -1;
      for (int j = 0; j < pair.getNumContacts(); ++j) {
        const btManifoldPoint& point = pair.getContactPoint(j);
        if (point.getDistance() < touching_m && toward_it * point.m_normalWorldOnB.y() > 0.3f)
          return true;
      }
    }
    return false;
  }

  void note_what_is_in_the_air() {
    for (Body* body : movable) {
      // What has just been woken has no contacts yet, but neither has it begun to fall.
      constexpr float falling_mps = 0.05f;
      const bool moves =
          body->in_the_air || body->rigid->getLinearVelocity().length() > falling_mps;
      body->in_the_air = moves && !body->held && !body->thing->mounting &&
                         body->rigid->isActive() && std::ranges::count(steered, body) == 0 &&
                         !is_borne_up(*body->rigid);
    }
  }

  /// The `step`th of the tick.
  void step(std::span<Grip* const> grips, int step) {
    for (Body* body : steered) guide(*body, step, world);
    for (Body* body : movable) {
      body->rigid->applyCentralImpulse(to_bullet(body->push_n * step_s));
      if (!body->thing->mounting) pull(*body, grips, step);
    }
    for (auto& [id, mount] : mounts) mount.drive(grips, step);
    for (Body* body : movable) {
      if (body->held && !body->thing->mounting) swing(*body);
      if (!body->held) cushion(*body, flesh, step);
      if (body->thing->bounce > 0 && !body->held) bounce(*body);
      body->coasting_mps = from_bullet(body->rigid->getLinearVelocity());
    }
    world.stepSimulation(step_s, 0);
    for (Body* body : movable) {
      if (!body->overshoot_m.isZero()) body->rigid->translate(to_bullet(-body->overshoot_m));
      body->overshoot_m.setZero();
      const float lost_mps = body->coasting_mps.norm() - body->rigid->getLinearVelocity().length();
      body->knock_mps = std::max(body->knock_mps, lost_mps);
      // Bullet's own wait is a global, and two seconds long.
      if (body->rigid->getDeactivationTime() > settle_s) body->rigid->setDeactivationTime(1e3f);
    }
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
  if (const auto mount = state_->mounts.extract(thing); mount && mount.mapped().constraint())
    state_->world.removeConstraint(mount.mapped().constraint());
  for (auto& [id, mount] : state_->mounts) mount.forget(body);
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

void Physics::press(EntityId mounted, const Press& press) {
  state_->mounts.at(mounted).press(press);
}

void Physics::meet(Flesh& flesh) {
  flesh.touches.clear();
  state_->flesh.push_back(&flesh);
}

void Physics::send_off(EntityId thing, const Vec3& velocity_mps) {
  state_->bodies.at(thing).rigid->setLinearVelocity(to_bullet(velocity_mps));
}

bool Physics::is_in_the_air(EntityId thing) const { return state_->bodies.at(thing).in_the_air; }

std::span<const Bounce> Physics::bounces() const { return state_->bounces; }

void Physics::warm_up() {
  if (state_->movable.size() < 2) return;
  for (Body* body : state_->movable) in_pieces(body->collider);
}

void Physics::step(std::span<Grip* const> grips, Snapshot& world) {
  for (Grip* grip : grips) grip->load_n.setZero();
  for (Body* body : state_->movable) {
    body->held = std::ranges::count(grips, body->thing->id, &Grip::thing) > 0;
  }
  state_->bounces.clear();
  for (auto& [id, mount] : state_->mounts) {
    if (const std::optional<Transform> next = mount.go_round()) steer(id, *next);
  }
  state_->leave_to_bounces(true);
  for (int step = 0; step < steps_per_tick; ++step) {
    state_->step(grips, step);
  }
  state_->leave_to_bounces(false);
  state_->flesh.clear();
  state_->note_what_is_in_the_air();
  for (const Body* body : state_->steered) {
    if (!body->is_dynamic()) world.put({body->thing, *body->steered_to});
  }
  state_->steered.clear();
  for (auto& [id, mount] : state_->mounts) mount.end_tick();
  for (ThingState& thing : world.things) {
    if (!thing.thing->movable()) continue;
    Body& body = state_->bodies.at(thing.thing->id);
    if (!body.is_dynamic()) continue;
    thing.pose = body.pose();
    calm_if_trembling(body, thing.pose);
    if (const auto sound = impact_sound(body, world.tick)) world.sounds.push_back(*sound);
    body.push_n.setZero();
    body.knock_mps = 0;
  }
}

}  // namespace umwelt
