#include "actors/crowd/separation.hpp"

#include "actors/crowd/figures.hpp"

namespace umwelt::crowd {
namespace {

/// Those who are this near to touching may be pushed into each other.
constexpr float margin_m = 0.1f;
/// Pushes go this far past the least distance, so that a few sweeps are enough.
constexpr float overshoot_m = 0.015f;
constexpr int most_sweeps = 20;
constexpr int most_rounds = 4;
/// In one round. Someone whom the user steps into gives way, and is not thrown.
constexpr float most_from_outsider_m = 0.06f;

/// The share of a push that the first takes. Whoever has been kept waiting longer pushes harder.
float yielding(const Member& first, const Member& second) {
  return 0.5f + 0.49f * std::clamp(4 * (second.barred_s - first.barred_s), -1.0f, 1.0f);
}

}  // namespace

bool Separation::step(std::span<Member> members, std::span<const Outsider> outsiders,
                      const FloorPlan& plan, Bodies& bodies) {
  for (int round = 0; round < most_rounds; ++round) {
    bodies.gather(members, outsiders);
    find_pairs(members, bodies);
    float deepest_m = overshoot_m;
    for (int i = 0; i < most_sweeps && deepest_m > overshoot_m / 2; ++i)
      deepest_m = sweep(plan, bodies);
    if (tell(members, bodies) < margin_m * 0.7f && deepest_m < overshoot_m) return round > 0;
  }
  return true;
}

void Separation::find_pairs(std::span<const Member> members, const Bodies& bodies) {
  pairs_.clear();
  constexpr float near_m = least_apart_m + margin_m;
  for (std::uint32_t slot = 0; slot < bodies.size(); ++slot) {
    const Vec2& place = bodies.place(slot);
    if (bodies[slot].is_outsider()) {
      bodies.for_each_within(place, least_from_outsider_m + margin_m, [&](std::uint32_t other) {
        const float least_m = std::min(least_from_outsider_m,
                                       (bodies.place(other) - place).norm() + most_from_outsider_m);
        if (!bodies[other].is_outsider()) pairs_.push_back({other, slot, least_m, 1});
      });
      continue;
    }
    // Each pair is found from its earlier slot, and earlier rows hold only earlier slots.
    const Area onward(Vec2(place - Vec2(near_m, 0)), Vec2(place + Vec2(near_m, near_m)));
    bodies.for_runs_in(onward, [&](std::uint32_t first, std::uint32_t end) {
      for (std::uint32_t other = std::max(first, slot + 1); other < end; ++other) {
        if ((bodies.place(other) - place).squaredNorm() < near_m * near_m &&
            !bodies[other].is_outsider())
          pairs_.push_back({slot, other, least_apart_m,
                            yielding(members[bodies[slot].who], members[bodies[other].who])});
      }
    });
  }
}

float Separation::sweep(const FloorPlan& plan, Bodies& bodies) const {
  float deepest_m = 0;
  for (const auto& [first, second, least_m, first_share] : pairs_) {
    const Vec2 a = bodies.place(first);
    const Vec2 b = bodies.place(second);
    const float aim_m = least_m + overshoot_m;
    if ((a - b).squaredNorm() >= aim_m * aim_m) continue;
    const float depth_m = aim_m - (a - b).norm();
    const Vec2 away = unit_or(a - b, Vec2::UnitX());
    deepest_m = std::max(deepest_m, depth_m);
    bodies.nudge(first, plan.slide(a, a + away * (depth_m * first_share)));
    if (first_share < 1)
      bodies.nudge(second, plan.slide(b, b - away * (depth_m * (1 - first_share))));
  }
  return deepest_m;
}

float Separation::tell(std::span<Member> members, Bodies& bodies) const {
  float furthest2 = 0;
  for (const Pair& pair : pairs_) {
    for (const std::uint32_t slot : {pair.first, pair.second}) {
      if (bodies[slot].is_outsider()) continue;
      Member& member = members[bodies[slot].who];
      const Vec2 push = bodies.place(slot) - member.place;
      furthest2 = std::max(furthest2, push.squaredNorm());
      member.place = bodies.place(slot);
      member.velocity_mps = at_most(member.velocity_mps + push * (1 / step_s), sprint_mps);
      bodies[slot].velocity_mps = member.velocity_mps;
    }
  }
  return std::sqrt(furthest2);
}

}  // namespace umwelt::crowd
