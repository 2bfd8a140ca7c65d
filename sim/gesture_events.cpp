#include "sim/gesture_events.hpp"

namespace umwelt {

void report_gestures(const std::string& actor, const SeenGestures& gestures,
                     std::vector<Event>& events) {
  for (const auto& [by, gesture] : gestures.news()) {
    Event event{ticks_in(gesture.time_s),
                actor,
                gesture.sort == Gesture::Sort::cue ? "cued" : "recognised",
                std::string(gesture.name),
                {{"by", std::string(by)},
                 {"side", std::string(gesture.side_name())},
                 {"confidence", gesture.confidence}}};
    if (gesture.is_blow()) event.details.emplace_back("target", gesture.place);
    if (gesture.sort == Gesture::Sort::strike)
      event.details.emplace_back("cued", static_cast<float>(gesture.cued_s));
    if (gesture.sort == Gesture::Sort::hand) event.details.emplace_back("part", "hand");
    if (gesture.direction) event.details.emplace_back("direction", *gesture.direction);
    events.push_back(std::move(event));
  }
}

}  // namespace umwelt
