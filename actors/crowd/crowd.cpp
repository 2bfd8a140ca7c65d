#include "actors/crowd/crowd.hpp"

#include "actors/crowd/figures.hpp"
#include "actors/crowd/separation.hpp"
#include "actors/crowd/steering.hpp"
#include "core/random.hpp"

namespace umwelt::crowd {
namespace {

/// Values spread as a normal distribution's are, with none far out, in a random order. However few
/// they are, their mean is 0.
std::vector<float> fair_spread(std::size_t count, Random& random) {
  std::vector<float> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    const float share = (static_cast<float>(i) + 0.5f) / static_cast<float>(count);
    // Tukey's approximation of the normal quantile.
    values[i] =
        std::clamp(4.91f * (std::pow(share, 0.14f) - std::pow(1 - share, 0.14f)), -2.5f, 2.5f);
    std::swap(values[i], values[random.next() % (i + 1)]);
  }
  return values;
}

}  // namespace

struct Crowd::State {
  void step(const Surroundings& surroundings);
  void move(std::size_t index);
  [[nodiscard]] Vec2 way_of(const Member& member, const Vec2& place) const {
    const int goal = setup->parties[member.party].goal;
    return goal == nowhere ? Vec2::Zero() : setup->destinations[goal].field->way_at(place);
  }

  std::shared_ptr<const CrowdsSetup> setup;
  InStretches in_stretches;
  std::vector<Member> members;
  std::vector<Noticed> noticed;
  Bodies bodies;
  Separation separation;
  std::size_t steps = 0;
};

void Crowd::State::step(const Surroundings& surroundings) {
  // Members read only `bodies`, and write only to themselves.
  in_stretches(members.size(), [&](std::size_t first, std::size_t end) {
    for (std::size_t i = first; i < end; ++i) {
      if (is_present(members[i].state)) move(i);
    }
  });
  separation.step(members, surroundings.outsiders, setup->plan, bodies);
  ++steps;
}

void Crowd::State::move(std::size_t index) {
  Member& me = members[index];
  me.way = way_of(me, me.place);
  if (me.state == MemberState::walking && me.way.isZero()) {
    me.state = MemberState::gone;
    return;
  }
  noticed[index].extrapolate();
  if (steps == 0 || (steps + index) % steps_per_glance == 0)
    glance(
        me, bodies, setup->plan,
        me.way.isZero() ? nullptr : setup->destinations[setup->parties[me.party].goal].field.get(),
        100, noticed[index]);
  grow_impatient(me, noticed[index]);
  walk(me, steer(me, noticed[index], setup->plan, 100), setup->plan);
}

Crowd::Crowd(std::shared_ptr<const CrowdsSetup> setup, std::uint64_t seed, InStretches in_stretches)
    : state_(std::make_unique<State>(std::move(setup), std::move(in_stretches))) {
  State& s = *state_;
  if (!s.in_stretches) s.in_stretches = [](std::size_t count, const auto& work) { work(0, count); };
  for (std::size_t p = 0; p < s.setup->parties.size(); ++p) {
    const Party& party = s.setup->parties[p];
    Random random(seed, party.name);
    const std::vector<float> paces = fair_spread(party.places.size(), random);
    for (std::uint32_t i = 0; i < party.places.size(); ++i) {
      Member member{.place = party.places[i],
                    .pace_mps = party.pace_mps + party.pace_spread_mps * paces[i],
                    .height_m = std::clamp(1.71f + 0.08f * random.normal(), 1.5f, 1.95f),
                    .number = i,
                    .party = static_cast<std::uint16_t>(p),
                    .state = party.goal == nowhere ? MemberState::staying : MemberState::walking,
                    .level = party.level};
      const float angle_rad = random.uniform(-pi, pi);
      member.facing =
          unit_or(s.way_of(member, member.place), {std::cos(angle_rad), std::sin(angle_rad)});
      s.members.push_back(member);
    }
  }
  s.noticed.resize(s.members.size());
  s.separation.step(s.members, {}, s.setup->plan, s.bodies);
  for (Member& member : s.members) member.velocity_mps.setZero();
}

Crowd::~Crowd() = default;

void Crowd::step(const Surroundings& surroundings) { state_->step(surroundings); }

std::span<const Member> Crowd::members() const { return state_->members; }

bool Crowd::will_empty() const {
  return std::ranges::any_of(state_->members, [&](const Member& member) {
    return member.state != MemberState::gone &&
           state_->setup->parties[member.party].goal != nowhere;
  });
}

bool Crowd::goes_on() const {
  return std::ranges::count(state_->setup->parties, nowhere, &Party::goal) > 0;
}

void Crowd::take_out(std::size_t index) { state_->members.at(index).state = MemberState::away; }

void Crowd::put_back(std::size_t index, const Outsider& as) {
  Member& member = state_->members.at(index);
  member.place = as.place;
  member.velocity_mps = as.velocity_mps;
  member.facing = as.facing;
  member.state = state_->setup->parties[member.party].goal == nowhere ? MemberState::staying
                                                                      : MemberState::walking;
  state_->noticed[index] = {};
}

Vec2 Crowd::wish_of(std::size_t index, const Vec2& place) const {
  const Member& member = state_->members.at(index);
  return state_->way_of(member, place) * member.pace_mps;
}

}  // namespace umwelt::crowd
