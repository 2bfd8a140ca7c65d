#include "actors/crowd/arrivals.hpp"

#include "actors/crowd/groups.hpp"
#include "actors/crowd/placing.hpp"

namespace umwelt::crowd {
namespace {

constexpr float most_deviations = 2.5f;
constexpr float entry_room_m = 0.55f;
constexpr int tries_each = 8;

/// Values spread as a normal distribution's are, in a random order. However few, their mean is 0.
std::vector<float> fair_spread(std::size_t count, Random& random) {
  std::vector<float> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    const float share = (static_cast<float>(i) + 0.5f) / static_cast<float>(count);
    // Tukey's approximation of the normal quantile.
    values[i] = 4.91f * (std::pow(share, 0.14f) - std::pow(1 - share, 0.14f));
    std::swap(values[i], values[random.next() % (i + 1)]);
  }
  return values;
}

}  // namespace

Arrivals::Arrivals(const CrowdsSetup& setup, std::uint16_t party, std::uint64_t seed)
    : setup_(&setup), party_(&setup.parties[party]), index_(party), random_(seed, party_->name) {}

Newcomer Arrivals::make(const Vec2& place, float pace_deviations) {
  Random own(random_.next());
  const float pace_mps =
      party_->pace_mps +
      party_->pace_spread_mps * std::clamp(pace_deviations, -most_deviations, most_deviations);
  const float angle_rad = own.uniform(-pi, pi);
  const Member member{.place = place,
                      .facing = {std::cos(angle_rad), std::sin(angle_rad)},
                      .height_m = std::clamp(1.71f + 0.08f * own.normal(), 1.5f, 1.95f),
                      .number = made_++,
                      .party = index_,
                      .level = party_->level,
                      .pace_mps = pace_mps};
  const Preparedness& emergency = party_->emergency;
  const Purpose purpose{.random = Random(own.next()),
                        .own_pace_mps = pace_mps,
                        .itinerary = {index_},
                        .dominance = own.uniform(),
                        .knows_exits = own.uniform() < emergency.know_exits,
                        .needs_help = own.uniform() < emergency.need_help,
                        .gives_help = own.uniform() < emergency.give_help};
  return {member, purpose};
}

std::vector<Newcomer> Arrivals::at_the_start() {
  const std::vector<float> paces = fair_spread(party_->places.size(), random_);
  std::vector<Newcomer> all;
  all.reserve(paces.size());
  for (std::size_t i = 0; i < paces.size(); ++i) all.push_back(make(party_->places[i], paces[i]));
  return all;
}

bool Arrivals::has_more() const {
  const Inflow& inflow = party_->inflow;
  return inflow.per_s > 0 && (!inflow.total || made_ < party_->places.size() + *inflow.total);
}

void Arrivals::wait_a_step() {
  // Those who are kept out do not pile up for ever.
  const float per_s = party_->inflow.per_s;
  owed_ = std::min(owed_ + per_s * step_s, party_->groups.size.high + 2 * per_s);
}

std::vector<Newcomer> Arrivals::next_group(const Bodies& bodies, std::span<const Vec2> just_in) {
  if (!has_more() || owed_ < static_cast<float>(next_size_)) return {};
  const Inflow& inflow = party_->inflow;
  if (inflow.total)
    next_size_ = std::min(next_size_, party_->places.size() + *inflow.total - made_);
  std::vector<Vec2> places;
  const auto is_free = [&](const Vec2& place) {
    const auto is_near = [&](const Vec2& other) { return (other - place).norm() < entry_room_m; };
    return setup_->is_fit_for(*party_, place) && !bodies.has_anyone_within(place, entry_room_m) &&
           std::ranges::none_of(places, is_near) && std::ranges::none_of(just_in, is_near);
  };
  const Vec2 middle = anywhere_in(inflow.at, random_);
  const Area together = widened(Area(middle), std::sqrt(static_cast<float>(next_size_)));
  for (std::size_t i = 0; i < tries_each * next_size_ && places.size() < next_size_; ++i) {
    const Vec2 place = anywhere_in(together.intersection(inflow.at), random_);
    if (is_free(place)) places.push_back(place);
  }
  // If they do not all fit, as many come as do.
  std::vector<Newcomer> group;
  group.reserve(places.size());
  for (const Vec2& place : places) group.push_back(make(place, random_.normal()));
  owed_ -= static_cast<float>(group.size());
  if (!group.empty()) next_size_ = group_size(party_->groups.size, random_);
  return group;
}

}  // namespace umwelt::crowd
