#include "sim/spoken_requests.hpp"

#include "actors/mind/talk/phrases.hpp"
#include "sim/timeline.hpp"

namespace umwelt {

Phrasebook spoken_requests(const Scene& scene) {
  constexpr std::size_t most_names = 200;
  Phrasebook phrasebook;
  const auto add = [&](const char* slot, std::string_view name) {
    std::vector<std::string>& names = phrasebook.slots[slot];
    std::string spoken = spoken_name(name);
    if (!spoken.empty() && names.size() < most_names && std::ranges::count(names, spoken) == 0)
      names.push_back(std::move(spoken));
  };
  for (const auto& thing : all_forms(scene)) add(thing->movable() ? "thing" : "place", thing->name);
  for (const ActorSetup& actor : scene.actors) add("person", actor.name);

  for (const Idiom& phrase : request_phrases())
    phrasebook.slots["request"].emplace_back(phrase.pattern);
  phrasebook.slots["request"].emplace_back("where is {person}");
  phrasebook.patterns = {"[{person}] [please] {request}", "[{person}] {request} please"};
  return phrasebook;
}

}  // namespace umwelt
