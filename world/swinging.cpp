#include "world/swinging.hpp"

#include "world/rebound.hpp"

namespace umwelt {
namespace {

/// Bullet's own contacts do for what closes more slowly.
constexpr float slowest_mps = 2;
constexpr int rounds = 4;

/// Where two bodies are nearest: once for convex ones, and else for each triangle.
struct Gaps : btCollisionWorld::ContactResultCallback {
  struct Gap {
    Vec3 on_swung;
    Vec3 on_other;
    Vec3 normal;  ///< Toward the swung body.
    float width_m;
  };

  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first,
                           int /*part*/, int /*index*/, const btCollisionObjectWrapper* /*second*/,
                           int /*part*/, int /*index*/) override {
    Gap gap{from_bullet(point.getPositionWorldOnA()), from_bullet(point.getPositionWorldOnB()),
            from_bullet(point.m_normalWorldOnB), std::max(point.getDistance(), 0.0f)};
    if (first->getCollisionObject() != swung)
      gap = {gap.on_other, gap.on_swung, -gap.normal, gap.width_m};
    found.push_back(gap);
    return 0;
  }

  const btCollisionObject* swung = nullptr;
  std::vector<Gap> found;
};

}  // namespace

std::optional<float> swing_m(const Body& held) {
  const float radius_m = held.thing->shape->bounds().diagonal().norm() / 2;
  const float speed_mps = held.rigid->getLinearVelocity().length() +
                          held.rigid->getAngularVelocity().length() * radius_m;
  return speed_mps > slowest_mps ? std::optional(speed_mps * step_s) : std::nullopt;
}

void meet_ahead(Body& swung, Body& other, float within_m, btCollisionWorld& world) {
  Gaps gaps;
  gaps.swung = swung.rigid.get();
  gaps.m_closestDistanceThreshold = within_m;
  world.contactPairTest(swung.rigid.get(), other.rigid.get(), gaps);
  std::ranges::stable_sort(gaps.found, {}, &Gaps::Gap::width_m);

  HeldBody one = motion_of(*swung.rigid);
  HeldBody two = motion_of(*other.rigid);
  // Struck close to its middle, a slim thing would only be spun, and stay in the way.
  for (Gaps::Gap& gap : gaps.found) {
    if ((gap.on_other - two.pose.position).norm() < within_m) gap.on_other = two.pose.position;
  }
  const auto closing_mps = [&](const Gaps::Gap& gap) {
    return (velocity_at(two, gap.on_other) - velocity_at(one, gap.on_swung)).dot(gap.normal);
  };
  std::erase_if(gaps.found, [&](const Gaps::Gap& gap) { return closing_mps(gap) < slowest_mps; });
  float knock_mps = 0;
  for (int round = 0; round < rounds; ++round) {
    for (const Gaps::Gap& gap : gaps.found) {
      // They are slowed just so much that the step ends with them touching.
      const float excess_mps = closing_mps(gap) - gap.width_m / step_s;
      if (excess_mps <= 0) continue;
      const Vec3 impulse = gap.normal * (excess_mps / (give(one, gap.on_swung, gap.normal) +
                                                       give(two, gap.on_other, gap.normal)));
      strike(one, gap.on_swung, impulse);
      strike(two, gap.on_other, -impulse);
      knock_mps += impulse.norm() * one.inverse_mass;
    }
  }
  if (knock_mps == 0) return;
  swung.knock_mps = std::max(swung.knock_mps, knock_mps);
  set_motion(swung, one);
  if (other.is_dynamic()) set_motion(other, two);
}

}  // namespace umwelt
