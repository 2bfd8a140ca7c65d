#pragma once
#include "app/headset/headset_view.hpp"
#include "app/participant/card.hpp"

namespace umwelt {

/// Shows the card until it is answered. Else gives how the session was ended.
std::optional<Ending> ask_wearer(Card& card, HeadsetView& view);

}  // namespace umwelt
