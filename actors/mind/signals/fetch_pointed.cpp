#include "actors/mind/signals/fetch_pointed.hpp"

#include <fmt/format.h>

#include <utility>

#include "actors/mind/behaviours/deliver.hpp"
#include "actors/mind/behaviours/give.hpp"
#include "actors/mind/behaviours/take.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

constexpr float vagueness_rad = radians(18);
constexpr float within_reach_m = 0.45f;
constexpr float furthest_m = 8;
/// Even if she knows of something there, she looks before she goes.
constexpr float shortest_look_s = 1;
constexpr float longest_look_s = 3.5f;
constexpr float holding_out_s = 8;

float angle_to(const Vec3& from, const Vec3& direction, const Vec3& point) {
  return std::acos(std::clamp((point - from).normalized().dot(direction), -1.0f, 1.0f));
}

struct FetchPointed {
  std::string person;
  Vec3 hand;
  /// Some point along the arm, and some put a fingertip over what they see.
  std::array<Vec3, 2> lines;

  Stopwatch looking;
  std::string thing;
  std::string support;
  Behaviour errand;

  Decision operator()(const Me& me) {
    if (!errand) return look(me);
    Decision decision = errand(me);
    if (decision.status != Status::failed || support.empty() || !hand_holding(me.belief, thing))
      return decision;
    errand = repeat(2, deliver(thing, std::exchange(support, {})));
    return act({}, decision.reason);
  }

  Decision look(const Me& me) {
    const Track* meant = nearest_the_line(me.belief);
    if (looking.tick() > shortest_look_s && meant != nullptr) {
      thing = meant->name;
      if (const Track* under = support_of(me.belief, *meant)) support = under->name;
      errand = repeat(
          2, sequence({pick_up(thing, {.to_give = true}), give(thing, person, holding_out_s)}));
    } else if (looking.seconds() > longest_look_s) {
      return succeed(fmt::format("saw nothing to fetch where {} pointed", person));
    }
    // Her eyes run out along the line, as far as the floor.
    const float to_floor_m = (hand.y() - me.belief.here().y()) / std::max(-lines[0].y(), 1e-3f);
    const float out_m = std::min(1 + 1.4f * looking.seconds(), std::max(to_floor_m, 1.0f));
    const Vec3 spot = meant != nullptr ? meant->position : Vec3(hand + lines[0] * out_m);
    return act({.face = spot, .gaze = spot, .absorption = 0.9f},
               phrase("looking where {} points", person));
  }

  [[nodiscard]] const Track* nearest_the_line(const Belief& belief) const {
    const Track* nearest = nullptr;
    float least_rad = vagueness_rad;
    for (const Track& track : belief.tracks().movables()) {
      if (track.freedom != nullptr || (track.position - hand).norm() > furthest_m) continue;
      const float off_rad = std::min(angle_to(hand, lines[0], track.position),
                                     angle_to(hand, lines[1], track.position) + radians(4));
      if (off_rad < least_rad) nearest = &track;
      least_rad = std::min(least_rad, off_rad);
    }
    return nearest;
  }
};

}  // namespace

bool points_elsewhere(const Belief& belief, const Gesture& point) {
  if (!point.direction) return false;
  const Vec3 chest = belief.self().pose[Joint::upper_chest].position;
  const Vec3 far_end = point.place + *point.direction * furthest_m;
  return (closest_on_segment(point.place, far_end, chest) - chest).norm() > 0.35f &&
         std::ranges::none_of(belief.tracks(), [&](const auto& entry) {
           const Track& thing = entry.second;
           return thing.kind == Kind::movable &&
                  (thing.position - point.place).norm() < within_reach_m + thing.radius_m();
         });
}

Behaviour fetch_pointed(const Track& person, const Gesture& point) {
  const Vec3 fingertip = point.place + *point.direction * 0.17f;
  return FetchPointed{std::string(person.name),
                      point.place,
                      {*point.direction, (fingertip - face_of(person)).normalized()}};
}

}  // namespace umwelt
