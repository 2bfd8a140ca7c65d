#include "actors/crowd/setup.hpp"

#include "actors/crowd/figures.hpp"

namespace umwelt {

bool CrowdsSetup::is_fit_for(const crowd::Party& party, const Vec2& place) const {
  const auto leads_to = [&](crowd::DestinationId id) {
    return destinations[id].field->leads_from(place);
  };
  if (plan.clearance_m(place) < crowd::wall_clearance_m) return false;
  if (party.goal != crowd::nowhere) return leads_to(party.goal);
  if (!party.stops.empty()) return std::ranges::any_of(party.stops, leads_to, &crowd::Stop::at);
  return party.emergency.exits.empty() || std::ranges::any_of(party.emergency.exits, leads_to);
}

}  // namespace umwelt
