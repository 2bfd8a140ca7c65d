#pragma once
#include <optional>

#include "actors/crowd/directions.hpp"
#include "actors/crowd/figures.hpp"
#include "actors/crowd/surroundings.hpp"
#include "core/random.hpp"

namespace umwelt::crowd {

constexpr int steps_per_thought = 4;
constexpr float thought_s = steps_per_thought * step_s;

/// Someone in particular. An index alone may pass to a newcomer.
struct Acquaintance {
  std::uint32_t index = 0;
  std::uint32_t number = 0;
  std::uint16_t party = 0;
};

/// How far someone has got with the stops and the goal of a party. Groups share it.
struct Itinerary {
  std::uint16_t party = 0;
  std::int8_t stop = -1;      ///< The one that she is at or bound for; -1 for the goal.
  std::uint32_t visited = 0;  ///< A bit for each stop.
};

/// What is in a member's mind, beyond the next few strides.
struct Purpose {
  Random random{0};
  float own_pace_mps = 0;
  MemberState meanwhile = MemberState::walking;  ///< Her state, while it shows as `away`.

  Itinerary itinerary;
  std::optional<Vec2> spot;  ///< Where she means to stand, or last saw someone whom she runs after.
  float wait_s = 0;          ///< Left of a stay, or of a startled pause.

  std::optional<Acquaintance> leader;
  std::uint8_t rank = 0;  ///< From 1: her place beside or behind the leader.
  std::uint8_t followers = 0;
  float dominance = 0;  ///< From 0 to 1. The highest in a group leads it.
  std::optional<std::uint32_t> last_met;

  bool knows_exits = true;
  bool needs_help = false;
  bool gives_help = false;
  float unease = 0;  ///< At the sight of people running. At 1 she takes fright.
  std::string_view fright;
  float trailing_s = 0;       ///< How long she has run after others.
  std::uint32_t shunned = 0;  ///< A bit for each exit whose way she has seen smoke on.
  std::optional<Acquaintance> ward;
};

/// What a member's thought has to go on. She reads others only where she can see or hear them.
struct Situation {
  const CrowdsSetup& setup;
  const Directions& directions;
  const Surroundings& surroundings;
  std::span<Member> members;
  std::span<Purpose> purposes;
  std::vector<News>& news;

  [[nodiscard]] Acquaintance acquaintance(std::uint32_t index) const {
    return {index, members[index].number, members[index].party};
  }
  /// Null if they have gone, or are further than `within_m`, or hidden by a wall or by smoke.
  [[nodiscard]] const Member* in_touch(const Member& me, const Acquaintance& who,
                                       float within_m) const {
    const Member& other = members[who.index];
    const bool is_there =
        other.state != MemberState::gone && other.number == who.number && other.party == who.party;
    return is_there && (other.place - me.place).norm() < std::min(within_m, me.visibility_m) &&
                   !setup.plan.hides(me.place, other.place)
               ? &other
               : nullptr;
  }
  [[nodiscard]] MemberState state_of(std::uint32_t index) const {
    return members[index].state == MemberState::away ? purposes[index].meanwhile
                                                     : members[index].state;
  }
};

inline float draw(const Between& range, Random& random) {
  return random.uniform(range.low, range.high);
}
constexpr bool is_calm(MemberState state) {
  return state == MemberState::walking || state == MemberState::staying;
}

}  // namespace umwelt::crowd
