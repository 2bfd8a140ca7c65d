#include "world/mount.hpp"

namespace umwelt {
namespace {

/// What lies this near a thing that is shut is its frame.
constexpr float fitted_m = 0.04f;

// A door that is let go swings on for about this long, and then dry friction holds it.
constexpr float coasting_s = 0.6f;
constexpr float hinge_friction_radps2 = 0.3f;
constexpr float slider_friction_mps2 = 0.8f;
/// A closer gets up to its steady speed in this share of its time.
constexpr float closer_lag = 0.15f;

// An arm that pulls a door.
constexpr float stiffness_npm = 1200;
constexpr float damping_nspm = 120;
constexpr float hardest_pull_n = 80;

float toward_zero(float value, float by) { return value - std::clamp(value, -by, by); }

}  // namespace

Mount::Mount(Body& body)
    : body_(&body),
      mounting_(body.thing->mounting.get()),
      freedom_(mounting_->freedom.placed(mounting_->shut)) {
  if (!body.is_dynamic()) return;
  const Freedom& own = mounting_->freedom;
  btRigidBody& rigid = *body.rigid;
  const bool turns = own.type == Freedom::Type::hinge;
  inertia_ = body.thing->mass_kg * own.way_of(body.collider.centre).squaredNorm();
  if (turns) inertia_ += from_bullet(rigid.getLocalInertia()).dot(own.axis.cwiseAbs2());
  if (own.type == Freedom::Type::button) rigid.setGravity({0, 0, 0});

  // Bullet's shared fixed body is a global, so each mount has an anchor of its own.
  anchor_ = std::make_unique<btRigidBody>(0.0f, nullptr, nullptr);
  const Transform model_from_joint{turns ? own.at : body.collider.centre,
                                   rotation_between(Vec3::UnitX(), own.axis)};
  auto joint = std::make_unique<btGeneric6DofSpring2Constraint>(
      *anchor_, rigid, to_bullet(mounting_->shut * model_from_joint),
      to_bullet(Transform{-body.collider.centre} * model_from_joint));
  for (int axis = 0; axis < 6; ++axis) joint->setLimit(axis, 0, 0);
  if (turns) {
    joint->setLimit(3, -mounting_->high, -mounting_->low);  // Its angles run clockwise.
  } else {
    joint->setLimit(0, mounting_->low, mounting_->high);
  }
  constraint_ = std::move(joint);
}

void Mount::excuse_if_frame(const Body& other) {
  const bool is_loose = other.thing->movable() && !other.thing->mounting;
  if (&other == body_ || is_loose) return;
  if (other.bounds(fitted_m).intersects(
          transformed(mounting_->shut, body_->thing->shape->bounds())))
    body_->rigid->setIgnoreCollisionCheck(other.rigid.get(), true);
}

void Mount::forget(const Body& other) {
  body_->rigid->setIgnoreCollisionCheck(other.rigid.get(), false);
}

std::optional<Transform> Mount::go_round() {
  if (body_->is_dynamic()) return std::nullopt;
  constexpr float stopping_s = 0.05f;
  constexpr float starting_s = 0.6f;
  const Round& round = mounting_->round;
  const Vec3 onward = (round.place_at(round_s_ + 0.1) - round.place_at(round_s_)).normalized();
  const bool held_up = std::ranges::any_of(
      presses_, [&](const Press& press) { return press.direction.dot(onward) < -0.3f; });
  pace_ = saturate(pace_ + tick_s / (held_up ? -stopping_s : starting_s));
  round_s_ += pace_ * tick_s;
  return Transform{round.place_at(round_s_), mounting_->shut.rotation};
}

float Mount::after_spring_and_friction(float travel, float rate) const {
  const bool turns = freedom_.type == Freedom::Type::hinge;
  const float shuts_in_s = mounting_->shuts_in_s;
  if (shuts_in_s == 0 || travel == 0) {
    const float friction = turns ? hinge_friction_radps2 : slider_friction_mps2;
    return toward_zero(rate, (friction + std::abs(rate) / coasting_s) * step_s);
  }
  const float closing = std::max(mounting_->high, -mounting_->low) / shuts_in_s;
  const float sprung =
      mix(rate, std::copysign(closing, -travel), saturate(step_s / (closer_lag * shuts_in_s)));
  const bool overshoots = (travel + sprung * step_s) * travel < 0;
  return overshoots ? -travel / step_s : sprung;
}

float Mount::after_press(const Press& press, float rate) const {
  const float lever = freedom_.way_of(press.point).dot(press.direction);
  if (std::abs(lever) < 0.01f) return rate;
  const float needed = (press.speed_mps - lever * rate) * inertia_ / (lever * lever);
  return rate + std::clamp(needed, 0.0f, press.most_n * step_s) * lever / inertia_;
}

float Mount::after_pull(Grip& grip, int step, float rate) const {
  const Vec3 from = grip.from * grip.wrist;
  const Vec3 to = grip.to * grip.wrist;
  const Vec3 wrist = body_->pose() * grip.wrist;
  const Vec3 way = freedom_.way_of(wrist);
  const Vec3 stretch = mix(from, to, static_cast<float>(step) / steps_per_tick) - wrist;
  const Vec3 force_n = clamp_length(
      stretch * stiffness_npm + ((to - from) / tick_s - way * rate) * damping_nspm, hardest_pull_n);
  grip.load_n -= force_n / steps_per_tick;
  // Implicit, so that it is stable on a light flap.
  const float stiffening = step_s * (damping_nspm + stiffness_npm * step_s) * way.squaredNorm();
  return rate + step_s * way.dot(force_n) / (inertia_ + stiffening);
}

void Mount::drive(std::span<Grip* const> grips, int step) {
  if (!body_->is_dynamic()) return;
  constexpr float hair = 1e-5f;
  btRigidBody& rigid = *body_->rigid;
  const float travel = toward_zero(mounting_->travel_at(body_->pose()), hair);
  if (!presses_.empty() || body_->held || (mounting_->shuts_in_s > 0 && travel != 0)) body_->wake();
  if (!rigid.isActive()) return;

  const bool turns = freedom_.type == Freedom::Type::hinge;
  float rate = freedom_.axis.dot(
      from_bullet(turns ? rigid.getAngularVelocity() : rigid.getLinearVelocity()));
  rate = after_spring_and_friction(travel, rate);
  for (Grip* grip : grips) {
    if (grip->thing == body_->thing->id) rate = after_pull(*grip, step, rate);
  }
  for (const Press& press : presses_) rate = after_press(press, rate);

  // It stops dead at the end of its travel, which is heard.
  const Vec3 way = freedom_.way_of(from_bullet(rigid.getCenterOfMassPosition()));
  const float allowed =
      std::clamp(rate, (mounting_->low - travel) / step_s, (mounting_->high - travel) / step_s);
  if (freedom_.type != Freedom::Type::button)
    body_->knock_mps = std::max(body_->knock_mps, std::abs(rate - allowed) * way.norm());
  rigid.setLinearVelocity(to_bullet(way * allowed));
  rigid.setAngularVelocity(to_bullet(freedom_.axis * (turns ? allowed : 0)));
}

void Mount::end_tick() {
  presses_.clear();
  if (!body_->is_dynamic() || !body_->rigid->isActive()) return;
  // The solver's small errors would otherwise let it sag.
  const float travel =
      std::clamp(mounting_->travel_at(body_->pose()), mounting_->low, mounting_->high);
  body_->rigid->setCenterOfMassTransform(to_bullet(body_->at_centre(mounting_->pose_at(travel))));
}

}  // namespace umwelt
