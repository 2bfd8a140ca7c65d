#include "actors/crowd/groups.hpp"

#include "actors/crowd/itinerary.hpp"

namespace umwelt::crowd {
namespace {

constexpr float in_touch_m = 12;
constexpr float meeting_m = 2;
constexpr float abreast_m = 0.65f;
constexpr float row_m = 0.9f;
constexpr float closing_per_s = 0.8f;
constexpr float most_pull_mps = 0.5f;
constexpr std::uint8_t most_followers = 60;

/// Rows of three, with the leader in the middle of the first. Where a wall is in the way, in file.
Vec2 place_by(const Member& leader, int rank, const FloorPlan& plan) {
  const int row = rank / 3;
  const int side = std::array{0, 1, -1}[rank % 3];
  Vec2 place = leader.place + rightward(leader.facing) * (static_cast<float>(side) * abreast_m) -
               leader.facing * (static_cast<float>(row) * row_m);
  if (plan.clearance_m(place) > 2 * wall_clearance_m && !plan.is_crossed({leader.place, place}))
    return place;
  return leader.place - leader.facing * (static_cast<float>(rank) * abreast_m);
}

void join(std::uint32_t index, std::uint32_t leader, const Situation& situation) {
  Purpose& purpose = situation.purposes[index];
  purpose.leader = situation.acquaintance(leader);
  purpose.rank = ++situation.purposes[leader].followers;
  situation.members[index].has_company = situation.members[leader].has_company = true;
}

/// She learns where to go from her leader, if she knows a way there.
void share_goal(Member& me, Purpose& purpose, const Member& leader, const Itinerary& theirs,
                const Situation& situation) {
  const auto is_reachable = [&](DestinationId destination) {
    return destination != nowhere && situation.directions.to(destination)->leads_from(me.place);
  };
  if (!is_calm(me.state)) {
    if (is_reachable(leader.destination)) me.destination = leader.destination;
    return;
  }
  const bool is_same =
      theirs.party == purpose.itinerary.party && theirs.stop == purpose.itinerary.stop;
  if (is_same || !is_reachable(destination_of(theirs, situation.setup))) return;
  purpose.itinerary = theirs;
  set_out(me, purpose, situation);
}

}  // namespace

std::size_t group_size(const Between& size, Random& random) {
  return static_cast<std::size_t>(std::min(random.uniform(size.low, size.high + 1), size.high));
}

void form_group(std::span<const std::uint32_t> members, const Situation& situation) {
  const auto of = [&](std::uint32_t index) -> Purpose& { return situation.purposes[index]; };
  const std::uint32_t leader =
      std::ranges::max(members, {}, [&](std::uint32_t i) { return of(i).dominance; });
  for (const std::uint32_t index : members) {
    if (index == leader) continue;
    join(index, leader, situation);
    of(index).itinerary = of(leader).itinerary;
    set_out(situation.members[index], of(index), situation);
    of(leader).own_pace_mps = std::min(of(leader).own_pace_mps, of(index).own_pace_mps);
  }
  situation.members[leader].pace_mps = of(leader).own_pace_mps;
}

void form_groups(std::uint32_t first, std::size_t count, const Between& size, Random& random,
                 const Situation& situation) {
  constexpr float gathering_m = 6;
  if (size.high < 2) return;
  std::vector<Vec2> places;
  for (const Member& member : situation.members.subspan(first, count))
    places.push_back(member.place);
  Neighbourhood near;
  near.sort(places);
  std::vector<bool> is_grouped(count);
  for (std::uint32_t founder = 0; founder < count; ++founder) {
    if (is_grouped[founder]) continue;
    std::vector<std::pair<float, std::uint32_t>> free;
    near.for_each_within(places[founder], gathering_m, [&](std::uint32_t slot) {
      const std::uint32_t other = near.given_at(slot);
      if (!is_grouped[other])
        free.emplace_back((places[other] - places[founder]).squaredNorm(), other);
    });
    std::ranges::sort(free);
    const std::size_t wanted = group_size(size, random);
    std::vector<std::uint32_t> group;
    for (const auto& [distance2, other] : free) {
      if (group.size() == wanted) break;
      if (situation.setup.plan.is_crossed({places[founder], places[other]})) continue;
      is_grouped[other] = true;
      group.push_back(first + other);
    }
    form_group(group, situation);
  }
}

bool follow_leader(Member& me, Purpose& purpose, const Situation& situation) {
  const Member* leader =
      purpose.leader ? situation.in_touch(me, *purpose.leader, in_touch_m) : nullptr;
  if (leader == nullptr) return false;
  const MemberState theirs = situation.state_of(purpose.leader->index);
  if (is_calm(theirs) != is_calm(me.state) || theirs == MemberState::startled) return false;
  share_goal(me, purpose, *leader, situation.purposes[purpose.leader->index].itinerary, situation);

  const Vec2 place = place_by(*leader, purpose.rank, situation.setup.plan);
  if (me.state == MemberState::staying) {
    // She stands with her group, not at a spot of her own.
    purpose.spot.reset();
    const Vec2 offset = leader->place - me.place;
    if (offset.norm() > 1.2f + 0.1f * static_cast<float>(purpose.rank) && me.barred_s == 0 &&
        theirs == me.state)
      me.pull_mps = at_most(offset / 2, 0.7f * me.pace_mps);
  } else if (theirs != MemberState::staying &&
             !situation.setup.plan.is_crossed({me.place, place})) {
    me.pace_mps = leader->pace_mps;
    me.pull_mps =
        at_most((place - me.place) * closing_per_s, std::min(most_pull_mps, 0.6f * me.pace_mps));
  }
  return true;
}

void consider_switching(std::uint32_t index, const Bodies& bodies, const Situation& situation) {
  Member& me = situation.members[index];
  Purpose& purpose = situation.purposes[index];
  const float chance = situation.setup.parties[me.party].groups.switching;
  if (chance == 0 || purpose.followers > 0) return;
  const bool is_led =
      purpose.leader && situation.in_touch(me, *purpose.leader, in_touch_m) != nullptr;
  const float to_beat = situation.purposes[is_led ? purpose.leader->index : index].dominance;
  std::optional<std::uint32_t> met;
  bodies.for_each_within(me.place, meeting_m, [&](std::uint32_t slot) {
    const std::uint32_t who = bodies[slot].who;
    if (bodies[slot].is_outsider() || who == purpose.last_met ||
        (purpose.leader && who == purpose.leader->index))
      return;
    const Purpose& theirs = situation.purposes[who];
    if (theirs.followers > 0 && theirs.followers < most_followers && theirs.dominance > to_beat &&
        is_calm(situation.members[who].state) &&
        !situation.setup.plan.is_crossed({me.place, bodies.place(slot)}))
      met = who;
  });
  if (!met) return;
  purpose.last_met = met;
  if (purpose.random.uniform() >= chance) return;
  join(index, *met, situation);
  situation.news.push_back({index, "joined", {}, *met});
}

}  // namespace umwelt::crowd
