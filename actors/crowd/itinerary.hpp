#pragma once
#include "actors/crowd/purpose.hpp"

// Going from stop to stop, and then to the goal.
namespace umwelt::crowd {

/// She picks the next stop that she can get to, or else the goal, and sets out for it.
void move_on(Member& me, Purpose& purpose, const Situation& situation);
/// For the place that her itinerary names.
void set_out(Member& me, Purpose& purpose, const Situation& situation);
/// One thought of someone calm. If she `is_led`, it is not for her to say when a stay is over.
void keep_to_itinerary(Member& me, Purpose& purpose, bool is_led, const Situation& situation);

/// Where an itinerary now leads.
DestinationId destination_of(const Itinerary& itinerary, const CrowdsSetup& setup);

}  // namespace umwelt::crowd
