#include "sim/nouns.hpp"

#include "actors/mind/talk/lexicon.hpp"
#include "sim/scene/scene.hpp"

namespace umwelt {

std::shared_ptr<const Lexicon> lexicon_of(const Scene& scene) {
  auto lexicon = std::make_shared<Lexicon>();
  std::uint32_t last_id = 0;
  for (const auto* things : {&scene.things, &scene.latecomers}) {
    for (const auto& [thing, pose] : *things) {
      lexicon->add({thing->name, thing->id, thing->movable() ? Kind::movable : Kind::fixture,
                    thing->alike.get()});
      ++last_id;
    }
  }
  const auto add_person = [&](const std::string& name) {
    lexicon->add({name, EntityId{++last_id}, Kind::person});
  };
  for (const ActorSetup& actor : scene.actors) add_person(actor.name);
  for (const PasserBySetup& passer_by : scene.passers_by) add_person(passer_by.name);
  if (scene.user) add_person("user");
  return lexicon;
}

}  // namespace umwelt
