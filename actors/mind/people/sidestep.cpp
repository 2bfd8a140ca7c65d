#include "actors/mind/people/sidestep.hpp"

#include <algorithm>

#include "actors/crowd/orca.hpp"
#include "assets/rooms/outline.hpp"
#include "core/pooled.hpp"
#include "core/sort_few.hpp"

namespace umwelt {
namespace {

constexpr float foresight_s = 2.5f;
/// Until she has walked she has not seen the floor at her feet, which plainly holds her.
constexpr float underfoot_m = 0.45f;

/// 0 if they keep apart for `within_s`, and more the sooner they would not.
float alarm(const Vec3& here, const Vec3& velocity_mps, const Mover& mover, float within_s) {
  const Vec3 offset = horizontal(mover.position - here);
  const Vec3 closing_mps = velocity_mps - mover.velocity_mps;
  const float approach = closing_mps.dot(offset);
  const float excess = offset.squaredNorm() - mover.apart_m * mover.apart_m;
  if (approach <= 0) return 0;
  // Too near already: what matters is that she herself does not press on.
  if (excess < 0)
    return 12 * std::max(std::min(approach, velocity_mps.dot(offset)), 0.0f) / offset.norm();
  const float discriminant = approach * approach - closing_mps.squaredNorm() * excess;
  if (discriminant <= 0) return 0;
  const float in_s = excess / (approach + std::sqrt(discriminant));
  return in_s < within_s ? 1 / (in_s + 0.2f) : 0;
}

Vec3 reciprocal_mps(const Vec3& here, const Vec3& wanted_mps, float for_s, const Vec3& last_mps,
                    std::span<const Mover> movers) {
  pooled::Vector<crowd::Neighbour> others;
  for (const Mover& mover : movers) {
    // She is slower to see and to turn than ORCA supposes, so she does more than half, and all of
    // it for someone who is still coming on when they are near.
    const float her_share = mix(1, 0.75f, smoothstep(2, 4, apart_m(mover.position, here)));
    // A course that only just clears them would, by the time that her legs follow it, fall short.
    const float lag_m = 0.12f * mover.velocity_mps.norm();
    others.push_back({on_plan(mover.position), on_plan(mover.velocity_mps), mover.apart_m + lag_m,
                      std::clamp(for_s, 0.2f, foresight_s),
                      mover.does_their_share ? her_share : 1});
  }
  std::ranges::sort(others, {}, [&](const crowd::Neighbour& other) {
    return (other.place - on_plan(here)).squaredNorm();
  });
  // Which side she passes on follows from how she takes herself to be going.
  crowd::VelocityChoice choice(on_plan(here), on_plan(about_y(radians(-4)) * last_mps),
                               wanted_mps.norm());
  choice.avoid(others);
  return at_height(choice.least_effort(on_plan(wanted_mps), wanted_mps.norm() * for_s), 0);
}

bool is_walkable(FloorMap& floor, const Vec3& here, const Vec3& velocity_mps) {
  const Vec3 soon = here + clamp_length(velocity_mps * 0.7f, 0.9f);
  return velocity_mps.isZero() || floor.walk(here, soon, [&](const Tread& tread) {
    const bool underfoot = apart_m(floor.centre_of(tread), here) < underfoot_m;
    return floor.room(tread) >= Room::enough && (underfoot || floor.seen_to_hold(tread));
  });
}

}  // namespace

Vec3 sidestep(FloorMap& floor, const Vec3& here, const Vec3& wanted_mps, float for_s,
              const Vec3& last_mps, std::span<const Mover> movers, float impatience) {
  const auto alarm_at = [&](const Vec3& velocity_mps) {
    float most = 0;
    for (const Mover& mover : movers)
      most = std::max(most, alarm(here, velocity_mps, mover, std::min(foresight_s, for_s)));
    return most;
  };
  if (alarm_at(wanted_mps) == 0) return wanted_mps;
  // ORCA knows of no wall, and keeps no room to those who are too near already.
  const bool has_room = std::ranges::all_of(
      movers, [&](const Mover& mover) { return apart_m(mover.position, here) > mover.apart_m; });
  if (Vec3 chosen_mps = reciprocal_mps(here, wanted_mps, for_s, last_mps, movers);
      has_room && chosen_mps.dot(wanted_mps) > 0.5f * wanted_mps.squaredNorm() &&
      is_walkable(floor, here, chosen_mps))
    return chosen_mps;

  struct Choice {
    float cost;
    Vec3 velocity_mps;
  };
  const float speed_mps = wanted_mps.norm();
  pooled::Vector<Choice> choices{{1 + 0.4f * impatience + alarm_at(Vec3::Zero()), Vec3::Zero()}};
  for (const float share : {1.0f, 0.45f}) {
    for (int turn = -9; turn <= 9; ++turn) {
      const float left_rad = radians(10) * static_cast<float>(turn);
      const Vec3 velocity_mps = about_y(left_rad) * wanted_mps * share;
      const float effort = 1 - share * std::cos(left_rad) +
                           (turn > 0 ? 0.3f : 0.1f) * std::abs(left_rad) +
                           0.15f * (velocity_mps - last_mps).norm() / speed_mps;
      choices.push_back({effort + alarm_at(velocity_mps), velocity_mps});
    }
  }
  sort_few(choices, std::less(), &Choice::cost);
  return std::ranges::find_if(
             choices,
             [&](const Choice& choice) { return is_walkable(floor, here, choice.velocity_mps); })
      ->velocity_mps;
}

}  // namespace umwelt
