#include "actors/crowd/itinerary.hpp"

#include "actors/crowd/placing.hpp"

namespace umwelt::crowd {
namespace {

/// At a stop so full that she cannot get in, she makes do with standing this near it.
constexpr float near_enough_m = 2.5f;
constexpr float at_spot_m = 0.3f;
constexpr float strolling_share = 0.6f;

const Stop& stop_of(const Itinerary& itinerary, const CrowdsSetup& setup) {
  return setup.parties[itinerary.party].stops[itinerary.stop];
}

void arrive(Member& me, Purpose& purpose, const Situation& situation) {
  const Stop& stop = stop_of(purpose.itinerary, situation.setup);
  const FloorPlan& plan = situation.setup.plan;
  me.state = MemberState::staying;
  me.destination = nowhere;
  purpose.wait_s = draw(stop.stay_s, purpose.random);
  for (const Area& area : situation.setup.destinations[stop.at].areas) {
    if (!area.contains(me.place)) continue;
    const Vec2 spot = anywhere_in(area, purpose.random);
    if (!plan.is_crossed({me.place, spot}) && plan.clearance_m(spot) > 2 * wall_clearance_m)
      purpose.spot = spot;
  }
}

void stay(Member& me, Purpose& purpose, const Stop& stop) {
  if (purpose.spot && ((*purpose.spot - me.place).norm() < at_spot_m || me.barred_s > 0.4f))
    purpose.spot.reset();
  if (purpose.spot) me.pull_mps = at_most(*purpose.spot - me.place, strolling_share * me.pace_mps);
  if (stop.facing) me.gaze = unit_or(*stop.facing - me.place, me.facing);
  // Her stay is longer by some of the time that she takes to get to her spot.
  purpose.wait_s -= purpose.spot ? thought_s / 3 : thought_s;
}

}  // namespace

DestinationId destination_of(const Itinerary& itinerary, const CrowdsSetup& setup) {
  return itinerary.stop < 0 ? setup.parties[itinerary.party].goal : stop_of(itinerary, setup).at;
}

void move_on(Member& me, Purpose& purpose, const Situation& situation) {
  Itinerary& itinerary = purpose.itinerary;
  const Party& party = situation.setup.parties[itinerary.party];
  const auto next_stop = [&] {
    int chosen = -1;
    std::uint64_t choices = 0;
    for (int i = 0; i < std::ssize(party.stops); ++i) {
      if ((itinerary.visited >> i & 1U) != 0 ||
          !situation.directions.to(party.stops[i].at)->leads_from(me.place))
        continue;
      // If the order is hers to choose, she begins with where she is.
      if (party.any_order && itinerary.stop < 0 &&
          situation.directions.to(party.stops[i].at)->cost_at(me.place) == 0)
        return static_cast<std::int8_t>(i);
      ++choices;
      if (choices == 1 || (party.any_order && purpose.random.next() % choices == 0)) chosen = i;
    }
    return static_cast<std::int8_t>(chosen);
  };
  if (itinerary.stop >= 0) itinerary.visited |= 1U << itinerary.stop;
  itinerary.stop = next_stop();
  if (itinerary.stop < 0 && party.goal == nowhere) {
    itinerary.visited = 0;
    itinerary.stop = next_stop();
  }
  set_out(me, purpose, situation);
}

void set_out(Member& me, Purpose& purpose, const Situation& situation) {
  me.destination = destination_of(purpose.itinerary, situation.setup);
  me.leaves_there = purpose.itinerary.stop < 0 && me.destination != nowhere;
  me.state = me.destination == nowhere ? MemberState::staying : MemberState::walking;
  me.gaze.setZero();
  purpose.spot.reset();
}

void keep_to_itinerary(Member& me, Purpose& purpose, bool is_led, const Situation& situation) {
  if (purpose.itinerary.stop < 0) return;
  const Stop& stop = stop_of(purpose.itinerary, situation.setup);
  if (me.state == MemberState::walking) {
    const float left_m = situation.directions.to(stop.at)->cost_at(me.place);
    const bool is_shut_out = left_m < near_enough_m &&
                             me.velocity_mps.norm() < 0.15f * me.pace_mps &&
                             me.facing.dot(me.way) > 0.9f;
    if (left_m > 0 && !is_shut_out) return;
    arrive(me, purpose, situation);
  }
  stay(me, purpose, stop);
  if (purpose.wait_s < 0 && !is_led) move_on(me, purpose, situation);
}

}  // namespace umwelt::crowd
