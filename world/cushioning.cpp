#include "world/cushioning.hpp"

#include "core/pooled.hpp"
#include "world/rebound.hpp"

namespace umwelt {
namespace {

constexpr float skin_friction = 0.7f;
/// Skin is soft, so nothing spins on it for long. This share is lost in each step.
constexpr float spin_lost = 0.25f;
/// Slower than this, nothing bounces.
constexpr float bouncing_mps = 0.5f;
/// What is sunk in comes out no faster than this.
constexpr float easing_out_mps = 0.25f;
constexpr float margin_m = 0.002f;
constexpr int rounds = 10;

struct Contact {
  Flesh* flesh;
  Flesh::Touch touch;  ///< Its normal points out of the body.
  Vec3 flesh_mps;
  float least_parting_mps;
  float pressing = 0;  ///< The impulses so far.
  Vec3 rubbing = Vec3::Zero();
};

/// The part's sphere that is nearest a point at `share` of the tick, and its velocity.
std::pair<Sphere, Vec3> nearest_sphere(const Flesh::Part& part, float share, const Vec3& point) {
  const Vec3 one = mix(part.from.one.centre, part.to.one.centre, share);
  const Vec3 other = mix(part.from.other.centre, part.to.other.centre, share);
  const float along = share_along(one, other, point);
  const Vec3 way = mix(Vec3(part.to.one.centre - part.from.one.centre),
                       Vec3(part.to.other.centre - part.from.other.centre), along);
  return {{mix(one, other, along), mix(part.to.one.radius_m, part.to.other.radius_m, along)},
          way / tick_s};
}

void find_contacts(const Body& body, const HeldBody& motion, Flesh& flesh, int step,
                   pooled::Vector<Contact>& contacts) {
  const Surface surface{body.thing->id, body.thing->shape.get(), body.pose()};
  for (int part = 0; part < std::ssize(flesh.parts); ++part) {
    const auto [sphere, flesh_mps] = nearest_sphere(
        flesh.parts[part], static_cast<float>(step) / steps_per_tick, motion.pose.position);
    const Vec3 relative_mps = motion.velocity_mps - flesh_mps;
    const auto near = nearest({&surface, 1}, sphere, relative_mps.norm() * step_s + margin_m);
    if (!near) continue;
    const float closing_mps = relative_mps.dot(near->normal);
    const bool bounces =
        flesh.restitution > 0 && closing_mps > bouncing_mps && closing_mps * step_s > near->gap_m;
    contacts.push_back({&flesh,
                        {part, *near},
                        flesh_mps,
                        bounces ? flesh.restitution * closing_mps
                                : std::min(-near->gap_m / step_s, easing_out_mps)});
  }
}

void relax(Contact& contact, HeldBody& body) {
  const Vec3& point = contact.touch.at.position;
  const Vec3 inward = -contact.touch.at.normal;
  const auto relative_mps = [&]() -> Vec3 { return velocity_at(body, point) - contact.flesh_mps; };

  const float lacking_mps = contact.least_parting_mps - relative_mps().dot(inward);
  const float pressing = std::max(contact.pressing + lacking_mps / give(body, point, inward), 0.0f);
  strike(body, point, inward * (pressing - contact.pressing));
  contact.pressing = pressing;

  const Vec3 slip_mps = relative_mps() - inward * relative_mps().dot(inward);
  const Vec3 rubbing =
      clamp_length(contact.rubbing - slip_mps / give(body, point, slip_mps.normalized()),
                   skin_friction * pressing);
  strike(body, point, rubbing - contact.rubbing);
  contact.rubbing = rubbing;
}

}  // namespace

void cushion(Body& body, std::span<Flesh* const> flesh, int step) {
  const EntityId id = body.thing->id;
  const auto may_meet = [&](const Flesh* one) { return std::ranges::count(one->things, id) > 0; };
  if (std::ranges::none_of(flesh, may_meet)) return;

  // Bullet adds the fall afterwards. For what lies on something, it takes it away again.
  const Vec3 fall_mps = up() * (body.in_the_air ? -gravity_mps2 * step_s : 0);
  HeldBody motion = motion_of(*body.rigid);
  motion.velocity_mps += fall_mps;
  const Vec3 coasting_mps = motion.velocity_mps;
  pooled::Vector<Contact> contacts;
  for (Flesh* one : flesh) {
    if (may_meet(one)) find_contacts(body, motion, *one, step, contacts);
  }
  for (int round = 0; round < rounds; ++round) {
    for (Contact& contact : contacts) relax(contact, motion);
  }

  std::erase_if(contacts, [](const Contact& contact) { return contact.pressing == 0; });
  if (contacts.empty()) return;
  for (const Contact& contact : contacts) {
    std::vector<Flesh::Touch>& touches = contact.flesh->touches;
    if (std::ranges::none_of(touches, [&](const Flesh::Touch& one) { return one.at.id == id; }))
      touches.push_back(contact.touch);
  }
  constexpr float muffling = 0.3f;
  const float knock_mps = (motion.velocity_mps - coasting_mps).norm();
  if (knock_mps > bouncing_mps) body.knock_mps = std::max(body.knock_mps, muffling * knock_mps);
  motion.velocity_mps -= fall_mps;
  motion.spin_radps *= 1 - spin_lost;
  set_motion(body, motion);
}

}  // namespace umwelt
