#pragma once
#include "perception/gestures/seen_gestures.hpp"
#include "sim/event.hpp"

namespace umwelt {

/// Adds a `cued` or a `recognised` for each gesture that an actor has just realised. Each is dated
/// by its glance, and so is her `reaction` old.
void report_gestures(const std::string& actor, const SeenGestures& gestures,
                     std::vector<Event>& events);

}  // namespace umwelt
