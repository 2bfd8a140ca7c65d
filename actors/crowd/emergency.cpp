#include "actors/crowd/emergency.hpp"

#include <utility>

#include "actors/crowd/groups.hpp"

namespace umwelt::crowd {
namespace {

constexpr float running_over_walking = 1.9f;
constexpr float hobbling_mps = 0.25f;
constexpr float supported_mps = 1;
constexpr float arms_length_m = 1;
constexpr float unease_per_runner = 0.5f;
constexpr float unease_kept = 0.7f;
constexpr float longest_trailing_s = 30;
/// Two or more who run the other way turn a stranger round.
constexpr float turning_tide_mps = 3.5f;
constexpr float exit_sign_m = 15;

const std::vector<DestinationId>& exits_of(const Member& me, const Situation& situation) {
  return situation.setup.parties[me.party].emergency.exits;
}

bool sees_exit(const Member& me, DestinationId exit, const Situation& situation) {
  return std::ranges::any_of(situation.setup.destinations[exit].areas, [&](const Area& area) {
    const Vec2 nearest = me.place.cwiseMax(area.min()).cwiseMin(area.max());
    return (nearest - me.place).norm() < std::min(exit_sign_m, me.visibility_m) &&
           !situation.setup.plan.hides(me.place, nearest);
  });
}

/// The nearest that she knows of or can see, and has not shunned. -1 if there is none.
int best_exit(const Member& me, const Purpose& purpose, const Situation& situation) {
  const std::vector<DestinationId>& exits = exits_of(me, situation);
  int best = -1;
  float least = NavigationField::no_way;
  for (int i = 0; i < std::ssize(exits); ++i) {
    const float cost = situation.directions.to(exits[i])->cost_at(me.place);
    if (cost >= least || (purpose.shunned >> i & 1U) != 0) continue;
    if (purpose.knows_exits || i == 0 || exits[i] == me.destination ||
        sees_exit(me, exits[i], situation)) {
      best = i;
      least = cost;
    }
  }
  return best;
}

/// With smoke on every way that she knows, she keeps to the one that she is on.
void choose_exit(std::uint32_t index, const Situation& situation) {
  Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  const std::vector<DestinationId>& exits = exits_of(me, situation);
  for (int exit = 0; (exit = best_exit(me, purpose, situation)) >= 0;) {
    const bool is_smoky = sees_smoke_on(*situation.directions.to(exits[exit]), me, situation);
    if (!is_smoky && me.destination != nowhere && me.destination != exits[exit] &&
        purpose.shunned != 0)
      situation.news.push_back({index, "avoided", "smoke"});
    if (!is_smoky || me.destination == nowhere) me.destination = exits[exit];
    if (!is_smoky) return;
    purpose.shunned |= 1U << exit;
  }
}

/// A stranger to the place runs after those who seem to know a better way, until she sees it.
void trail_others(std::uint32_t index, const Conspicuous& others, const Situation& situation) {
  Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  const NavigationField* route = situation.directions.to(me.destination);
  if (purpose.knows_exits || purpose.trailing_s > longest_trailing_s ||
      (route != nullptr && (me.destination != exits_of(me, situation).front() ||
                            sees_exit(me, me.destination, situation))))
    return;
  const auto is_my_way = [&](const Vec2& direction) {
    return route != nullptr && route->way_at(me.place).dot(direction.normalized()) > 0.5f;
  };
  const Conspicuous::Runners runners = others.runners_seen_by(me, situation.setup.plan);
  if (runners.ahead)
    purpose.spot = is_my_way(*runners.ahead - me.place) ? std::nullopt : runners.ahead;
  if (!purpose.spot && runners.oncoming_mps.norm() > turning_tide_mps &&
      !is_my_way(runners.oncoming_mps)) {
    const Vec2 along = me.place + runners.oncoming_mps.normalized() * 5;
    if (!situation.setup.plan.is_crossed({me.place, along})) purpose.spot = along;
  }
  if (purpose.spot && (*purpose.spot - me.place).norm() < arms_length_m) purpose.spot.reset();
  if (!purpose.spot) return;
  if (purpose.trailing_s == 0) situation.news.push_back({index, "followed", "runners"});
  purpose.trailing_s += thought_s;
  me.pull_mps = (*purpose.spot - me.place).normalized() * std::exchange(me.pace_mps, 0.0f);
}

/// She goes to her ward, and then leads them out.
void help(std::uint32_t index, const Situation& situation) {
  Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  const Member* ward = situation.in_touch(me, *purpose.ward, 12);
  Purpose& theirs = situation.purposes[purpose.ward->index];
  if (ward != nullptr && ward->state != MemberState::stranded && theirs.leader &&
      theirs.leader->index == index) {
    me.pace_mps = std::min(me.pace_mps, supported_mps);
  } else if (ward == nullptr || ward->state != MemberState::stranded ||
             situation.setup.plan.is_crossed({me.place, ward->place})) {
    me.state = MemberState::fleeing;
    purpose.ward.reset();
  } else if (const Vec2 offset = ward->place - me.place; offset.norm() > arms_length_m) {
    me.pull_mps = at_most(offset * 1.5f, std::exchange(me.pace_mps, 0.0f));
  } else {
    theirs.leader = situation.acquaintance(index);
    theirs.rank = 1;
    Member& helped = situation.members[purpose.ward->index];
    helped.state = MemberState::fleeing;
    helped.has_company = me.has_company = true;
    me.pace_mps = supported_mps;
    situation.news.push_back({index, "helped", {}, purpose.ward->index});
  }
}

void take_fright(std::uint32_t index, std::string_view cause, const Vec2& toward,
                 const Situation& situation) {
  Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  me.state = MemberState::startled;
  me.destination = nowhere;
  me.leaves_there = false;
  me.gaze = unit_or(toward, me.facing);
  purpose.spot.reset();
  purpose.fright = cause;
  purpose.wait_s = draw(situation.setup.parties[me.party].emergency.response_s, purpose.random);
  // A companion cannot hold her up as a helper does.
  if (purpose.needs_help) purpose.leader.reset();
}

}  // namespace

void heed_danger(std::uint32_t index, const Conspicuous& others, const Situation& situation) {
  const Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  if (exits_of(me, situation).empty()) return;
  if (const auto alarm =
          situation.surroundings.listen ? situation.surroundings.listen(me) : std::nullopt) {
    situation.news.push_back({index, "heard", "alarm", 0, alarm});
    return take_fright(index, "alarm", {alarm->direction.x(), alarm->direction.z()}, situation);
  }
  if (const auto direction = look_for_smoke(me, purpose.random, situation)) {
    situation.news.push_back({index, "saw", "smoke"});
    return take_fright(index, "smoke", *direction, situation);
  }
  const Conspicuous::Runners runners = others.runners_seen_by(me, situation.setup.plan);
  purpose.unease = purpose.unease * unease_kept + runners.count * unease_per_runner;
  if (purpose.unease < 1) return;
  situation.news.push_back({index, "saw", "runners"});
  take_fright(index, "runners", runners.toward, situation);
}

void cope(std::uint32_t index, const Conspicuous& others, const Situation& situation) {
  Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  if (me.state == MemberState::startled) {
    purpose.wait_s -= thought_s;
    if (purpose.wait_s > 0) return;
    me.state = MemberState::fleeing;
    me.gaze.setZero();
    situation.news.push_back({index, "fled", purpose.fright});
  }
  // People slow down as they lose sight of the floor.
  const float groping = mix(0.3f, 1, smoothstep(0, 5, me.visibility_m));
  me.pace_mps = std::min(purpose.own_pace_mps * running_over_walking, sprint_mps - 1) * groping;
  const bool is_led = me.state != MemberState::helping && follow_leader(me, purpose, situation);
  if (!is_led || me.destination == nowhere) choose_exit(index, situation);
  me.leaves_there = me.destination != nowhere;
  if (purpose.needs_help) {
    me.state = is_led ? MemberState::fleeing : MemberState::stranded;
    me.pace_mps = is_led ? supported_mps : hobbling_mps;
    return;
  }
  if (purpose.gives_help && !purpose.ward) {
    if (const auto ward = others.stranded_seen_by(me, situation)) {
      purpose.ward = situation.acquaintance(*ward);
      me.state = MemberState::helping;
      me.pull_mps.setZero();
    }
  }
  if (purpose.ward) {
    help(index, situation);
  } else if (!is_led) {
    trail_others(index, others, situation);
  }
}

}  // namespace umwelt::crowd
