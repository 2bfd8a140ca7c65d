#include "perception/gestures/seen_gestures.hpp"

#include "perception/gestures/recogniser.hpp"

namespace umwelt {

struct SeenGestures::Watched {
  Recogniser recogniser;
  std::optional<SeenStrike> strike;
  std::map<std::string_view, Gesture> last;
};

SeenGestures::SeenGestures() = default;
SeenGestures::~SeenGestures() = default;

void SeenGestures::learn(std::shared_ptr<const TaughtGesture> gesture) {
  for (auto& [id, watched] : people_) watched->recogniser.learn(gesture);
  taught_.push_back(std::move(gesture));
}

void SeenGestures::see(const Sighting& person, Tick seen_at) {
  std::unique_ptr<Watched>& watched = people_[person.id];
  if (!watched) {
    watched = std::make_unique<Watched>();
    for (const auto& gesture : taught_) watched->recogniser.learn(gesture);
  }
  watched->strike.reset();
  if (!person.body) return;

  const GestureReading& reading = watched->recogniser.see(
      glimpse_of(person.body->pose, person.body->seen, seconds_at(seen_at)));
  for (const Gesture& gesture : reading.news) news_.push_back({person.name, gesture});
  for (const Gesture& gesture : reading.showing) {
    // In a combination, the later blow is the one still to be dealt with.
    const Tick cued_at = ticks_in(gesture.cued_s);
    if (gesture.is_blow() && (!watched->strike || cued_at > watched->strike->cued_at))
      watched->strike = {gesture.strike, *gesture.side, gesture.place, cued_at};
    const bool is_namesake = gesture.sort == Gesture::Sort::hand && gesture.name == "point";
    if (gesture.sort == Gesture::Sort::cue || is_namesake) continue;
    watched->last[gesture.name] = gesture;
    last_shown_[gesture.name] = seen_at;
  }
}

std::optional<SeenStrike> SeenGestures::strike_by(EntityId person) const {
  const auto found = people_.find(person);
  return found == people_.end() ? std::nullopt : found->second->strike;
}

std::optional<Tick> SeenGestures::last_shown(EntityId person, std::string_view gesture) const {
  const Gesture* shown = last(person, gesture);
  return shown == nullptr ? std::nullopt : std::optional(ticks_in(shown->time_s));
}

std::optional<Tick> SeenGestures::last_shown(std::string_view gesture) const {
  const auto found = last_shown_.find(gesture);
  return found == last_shown_.end() ? std::nullopt : std::optional(found->second);
}

const Gesture* SeenGestures::last(EntityId person, std::string_view gesture) const {
  const auto watched = people_.find(person);
  if (watched == people_.end()) return nullptr;
  const auto found = watched->second->last.find(gesture);
  return found == watched->second->last.end() ? nullptr : &found->second;
}

}  // namespace umwelt
