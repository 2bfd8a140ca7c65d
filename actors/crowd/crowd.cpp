#include "actors/crowd/crowd.hpp"

#include <utility>

#include "actors/crowd/arrivals.hpp"
#include "actors/crowd/emergency.hpp"
#include "actors/crowd/groups.hpp"
#include "actors/crowd/itinerary.hpp"
#include "actors/crowd/press.hpp"
#include "actors/crowd/separation.hpp"
#include "actors/crowd/steering.hpp"

namespace umwelt::crowd {

struct Crowd::State {
  State(std::shared_ptr<const CrowdsSetup> from, std::uint64_t seed, InStretches sharing);

  void step(const Surroundings& surroundings);
  void think(const Surroundings& surroundings);
  void think(std::uint32_t index, const Situation& situation);
  void move_by_sight(std::size_t index);
  void move_with_flow(const Surroundings& surroundings);
  void let_in(const Surroundings& surroundings);
  std::uint32_t admit(const Newcomer& newcomer, const Surroundings& surroundings);
  /// Works out her `way`, or has her leave. Gives whether she is still there.
  bool orient(Member& me) const;

  Situation situation(const Surroundings& surroundings) {
    return {*setup, directions, surroundings, members, purposes, news};
  }
  template <class Work>
  void for_each_present(Work work) {
    in_stretches(members.size(), [&](std::size_t first, std::size_t end) {
      for (std::size_t i = first; i < end; ++i) {
        if (is_present(members[i].state)) work(i);
      }
    });
  }

  std::shared_ptr<const CrowdsSetup> setup;
  InStretches in_stretches;
  Directions directions;
  std::vector<Arrivals> arrivals;
  std::vector<Member> members;
  std::vector<Noticed> noticed;
  std::vector<Purpose> purposes;
  std::vector<std::uint32_t> vacant;
  Bodies bodies;
  Conspicuous conspicuous;
  std::optional<DenseFlow> flow;
  std::vector<Vec2> wishes_mps;
  Separation separation;
  std::vector<News> news;
  /// Until some member has more to do than walk to her goal, nobody need think.
  bool is_eventful = false;
  std::size_t steps = 0;
};

void Crowd::State::step(const Surroundings& surroundings) {
  news.clear();
  think(surroundings);
  // Each member reads only `bodies`, and writes only to herself.
  for_each_present([&](std::size_t i) {
    if (orient(members[i]) && members[i].level != Level::flow) move_by_sight(i);
  });
  if (flow) move_with_flow(surroundings);
  separation.step(members, surroundings.outsiders, setup->plan, bodies);
  ++steps;
}

void Crowd::State::think(const Surroundings& surroundings) {
  let_in(surroundings);
  is_eventful |= surroundings.listen || !surroundings.extinction_per_m.empty();
  if (!is_eventful) return;
  conspicuous.gather(bodies, members);
  const Situation now = situation(surroundings);
  for (std::size_t i = steps % steps_per_thought; i < members.size(); i += steps_per_thought) {
    MemberState& state = members[i].state;
    if (state == MemberState::gone) continue;
    const bool is_away = state == MemberState::away;
    if (is_away) state = purposes[i].meanwhile;
    think(static_cast<std::uint32_t>(i), now);
    if (is_away) purposes[i].meanwhile = std::exchange(state, MemberState::away);
  }
}

void Crowd::State::think(std::uint32_t index, const Situation& situation) {
  Member& me = members[index];
  Purpose& purpose = purposes[index];
  me.visibility_m = visibility_at(me.place, situation.surroundings);
  me.pace_mps = purpose.own_pace_mps;
  me.pull_mps.setZero();
  if (is_calm(me.state)) heed_danger(index, conspicuous, situation);
  if (!is_calm(me.state)) return cope(index, conspicuous, situation);
  consider_switching(index, bodies, situation);
  keep_to_itinerary(me, purpose, follow_leader(me, purpose, situation), situation);
}

bool Crowd::State::orient(Member& me) const {
  Vec2 wish_mps = me.pull_mps;
  if (const NavigationField* route = directions.to(me.destination)) {
    const Vec2 way = route->way_at(me.place);
    // One stride can take her right over a goal that is only a line.
    const bool is_just_past = way.dot(me.way) < 0 && route->cost_at(me.place) < sprint_mps * step_s;
    if (me.leaves_there && (way.isZero() || is_just_past)) {
      me.state = MemberState::gone;
      return false;
    }
    wish_mps += way * me.pace_mps;
  }
  me.wish_mps = wish_mps.norm();
  me.way = me.wish_mps > 0.01f ? Vec2(wish_mps / me.wish_mps) : Vec2::Zero();
  return true;
}

void Crowd::State::move_by_sight(std::size_t index) {
  Member& me = members[index];
  Noticed& known = noticed[index];
  const NavigationField* route = directions.to(me.destination);
  known.extrapolate();
  if (steps == 0 || (steps + index) % steps_per_glance == 0)
    glance(me, bodies, setup->plan, route, known);
  grow_impatient(me, known);
  // She walks on through the place where she leaves, but has to end up at a stop.
  const float goal_m = route != nullptr && !me.leaves_there ? route->cost_at(me.place) : far_m;
  walk(me, steer_toward(wanted_velocity(me, known, setup->plan), me, known, setup->plan, goal_m),
       setup->plan);
}

void Crowd::State::move_with_flow(const Surroundings& surroundings) {
  flow->weigh(members);
  wishes_mps.resize(members.size());
  for_each_present([&](std::size_t i) {
    Member& me = members[i];
    if (me.level == Level::flow) {
      feel_press(me, *flow, surroundings.outsiders, setup->plan, noticed[i]);
      grow_impatient(me, noticed[i]);
    }
    wishes_mps[i] =
        me.level == Level::flow ? wanted_velocity(me, noticed[i], setup->plan) : me.velocity_mps;
  });
  flow->solve(members, wishes_mps);
  for_each_present([&](std::size_t i) {
    Member& me = members[i];
    if (me.level != Level::flow) return;
    const Vec2 carried_mps = flow->velocity_of(me.place, wishes_mps[i]);
    walk(me, steer_toward(carried_mps, me, noticed[i], setup->plan, far_m), setup->plan);
  });
}

void Crowd::State::let_in(const Surroundings& surroundings) {
  if (std::ranges::none_of(arrivals, &Arrivals::has_more)) return;
  vacant.clear();
  for (auto i = static_cast<std::uint32_t>(members.size()); i-- > 0;) {
    if (members[i].state == MemberState::gone) vacant.push_back(i);
  }
  std::vector<Vec2> just_in;
  for (Arrivals& source : arrivals) {
    source.wait_a_step();
    while (members.size() - vacant.size() < most_members) {
      std::vector<std::uint32_t> group;
      for (const Newcomer& newcomer : source.next_group(bodies, just_in)) {
        group.push_back(admit(newcomer, surroundings));
        just_in.push_back(newcomer.member.place);
        Member& member = members[group.back()];
        member.velocity_mps = member.way * member.wish_mps;
      }
      if (group.empty()) break;
      form_group(group, situation(surroundings));
    }
  }
}

std::uint32_t Crowd::State::admit(const Newcomer& newcomer, const Surroundings& surroundings) {
  if (vacant.empty()) {
    vacant.push_back(static_cast<std::uint32_t>(members.size()));
    members.emplace_back();
    purposes.emplace_back();
    noticed.emplace_back();
  }
  const std::uint32_t index = vacant.back();
  vacant.pop_back();
  Member& member = members[index] = newcomer.member;
  noticed[index] = {};
  move_on(member, purposes[index] = newcomer.purpose, situation(surroundings));
  if (const NavigationField* route = directions.to(member.destination)) {
    member.way = member.facing = unit_or(route->way_at(member.place), member.facing);
    member.wish_mps = member.pace_mps;
  }
  return index;
}

Crowd::State::State(std::shared_ptr<const CrowdsSetup> from, std::uint64_t seed,
                    InStretches sharing)
    : setup(std::move(from)), in_stretches(std::move(sharing)), directions(*setup) {
  if (!in_stretches) in_stretches = [](std::size_t count, const auto& work) { work(0, count); };
  const Surroundings nothing;
  for (const Party& party : setup->parties) {
    Arrivals& source =
        arrivals.emplace_back(*setup, static_cast<std::uint16_t>(arrivals.size()), seed);
    const auto first = static_cast<std::uint32_t>(members.size());
    for (const Newcomer& newcomer : source.at_the_start()) admit(newcomer, nothing);
    form_groups(first, party.places.size(), party.groups.size, source.random(), situation(nothing));
    is_eventful |= !party.stops.empty() || party.groups.size.high > 1;
    if (party.level == Level::flow && !flow) flow.emplace(setup->plan);
  }
  // Crowds whose areas overlap may have been placed on each other.
  for (int round = 0; round < 20 && separation.step(members, {}, setup->plan, bodies); ++round) {
  }
  for (Member& member : members) member.velocity_mps.setZero();
  bodies.gather(members, {});
}

Crowd::Crowd(std::shared_ptr<const CrowdsSetup> setup, std::uint64_t seed, InStretches in_stretches)
    : state_(std::make_unique<State>(std::move(setup), seed, std::move(in_stretches))) {}
Crowd::~Crowd() = default;

void Crowd::step(const Surroundings& surroundings) { state_->step(surroundings); }

void Crowd::be_guided(const Strokes* strokes) {
  if (strokes != nullptr) state_->directions.draw(*strokes);
  state_->directions.work();
}

std::span<const Member> Crowd::members() const { return state_->members; }
std::span<const News> Crowd::news() const { return state_->news; }
const std::shared_ptr<const Strokes>& Crowd::strokes() const { return state_->directions.drawn(); }

bool Crowd::will_empty() const {
  const std::vector<Party>& parties = state_->setup->parties;
  for (std::size_t i = 0; i < parties.size(); ++i) {
    if (parties[i].has_an_end() && state_->arrivals[i].has_more()) return true;
  }
  return std::ranges::any_of(state_->members, [&](const Member& member) {
    return member.state != MemberState::gone &&
           (parties[member.party].has_an_end() || member.state >= MemberState::startled);
  });
}

bool Crowd::goes_on() const {
  return std::ranges::any_of(state_->arrivals, &Arrivals::has_more) ||
         std::ranges::any_of(state_->members, [](const Member& member) {
           return member.state != MemberState::gone;
         });
}

void Crowd::take_out(std::size_t index) {
  MemberState& state = state_->members.at(index).state;
  if (is_present(state))
    state_->purposes[index].meanwhile = std::exchange(state, MemberState::away);
}

void Crowd::keep_up(std::size_t index, const Outsider& as) {
  Member& member = state_->members.at(index);
  member.place = as.place;
  member.velocity_mps = as.velocity_mps;
  member.facing = as.facing;
}

void Crowd::put_back(std::size_t index, const Outsider& as) {
  keep_up(index, as);
  state_->members[index].state = state_->purposes[index].meanwhile;
  state_->noticed[index] = {};
}

Vec2 Crowd::wish_of(std::size_t index, const Vec2& place) const {
  const Member& member = state_->members.at(index);
  const NavigationField* route = state_->directions.to(member.destination);
  return route != nullptr ? Vec2(member.pull_mps + route->way_at(place) * member.pace_mps)
                          : member.pull_mps;
}

}  // namespace umwelt::crowd
