#include "sim/actor.hpp"

#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/signals/answering.hpp"
#include "actors/mind/task.hpp"
#include "actors/motion/speech/speaker.hpp"
#include "perception/vision/glass.hpp"
#include "sim/gesture_events.hpp"
#include "sim/scene/characters.hpp"
#include "world/mounting.hpp"

namespace umwelt {
namespace {

/// A mind outside comes before her feelings and errands, and they before her answers to gestures.
Mind::Overseer in_order(Pilot& pilot, InnerLife& inner_life, Mind::Overseer answer) {
  return [&pilot, &inner_life, answer = std::move(answer)](const Me& me, const Behaviour& task) {
    if (pilot.is_directed()) return pilot.decide(me);
    return inner_life.oversee(me, [&](const Me& self) { return answer(self, task); });
  };
}

}  // namespace

Actor::Actor(const ActorSetup& setup, std::shared_ptr<const Person> person, const Scene& scene,
             std::span<const std::string> people, std::shared_ptr<const Lexicon> lexicon)
    : person_(std::move(person)),
      people_(people),
      walk_speed_mps_(setup.walk_speed_mps),
      style_(setup.style),
      voice_(setup.voice),
      senses_(setup, person_, scene.seed),
      belief_(setup.memory),
      inner_life_(std::make_unique<InnerLife>(
          Psyche(setup.name, setup.character ? setup.character : usual_character(),
                 std::move(lexicon), Random(scene.seed, setup.name + "/psyche")))),
      mind_(setup.tasks, setup.repeats, start_task,
            in_order(*pilot_, *inner_life_, answering(setup.gestures))),
      motion_(person_->skeleton, setup.ground, Random(scene.seed, setup.name + "/motion"),
              person_->appearance),
      wanted_(motion_.step({}, setup.ground.position)) {
  if (setup.attends) attention_.emplace(Random(scene.seed, setup.name + "/attention"));
  if (setup.gestures) {
    for (const auto& gesture : setup.gestures->taught) belief_.learn(gesture);
  }
  for (const auto& [thing, pose] : scene.things) {
    if (!std::ranges::binary_search(setup.knows, thing->id)) continue;
    std::optional<GlazedParts> glazed;
    if (glazing_of(*thing) != Glazing::none) glazed = {opaque_mesh(*thing), glass_mesh(*thing)};
    belief_.know({.id = thing->id,
                  .name = thing->name,
                  .kind = thing->movable() ? Kind::movable : Kind::fixture,
                  .thing = Recognition{thing->shape, pose},
                  .alike = thing->alike.get(),
                  .freedom = freedom_of(*thing)},
                 glazed);
  }
}

void Actor::sense(const Snapshot& world, const VisibleWorld& visible,
                  const Soundscape& soundscape) {
  senses_.sense(world, visible, soundscape, events_);
}

void Actor::believe() {
  senses_.inform(belief_);
  inner_life_->take_in(belief_);
  report_gestures(person_->name, belief_.gestures(), events_);
  for (const MissedChange& missed : belief_.onlookers().news(belief_.now())) {
    events_.push_back({belief_.now(),
                       person_->name,
                       "missed_by",
                       std::string(missed.thing),
                       {{"who", std::string(missed.person)}, {"believed_at", missed.believed_at}}});
  }
}

void Actor::decide() {
  const Me me{belief_, person_->skeleton, walk_speed_mps_ * inner_life_->pace(),
              people_, nullptr,           &inner_life_->psyche()};
  intent_ = mind_.decide(me);
  if (const auto& ending = pilot_->ending(); ending && ending->at == belief_.now()) {
    events_.push_back({ending->at,
                       person_->name,
                       ending->done ? "done" : "failed",
                       ending->task,
                       {{"reason", ending->reason}}});
  }
  intent_.style = style_;
  reason_ = mind_.reason();
  if (attention_) attention_->step(me, intent_, reason_);
  senses_.be_alert(intent_.alertness);
  if (const Balance balance = belief_.self().balance; balance == Balance::staggering) {
    intent_.stride.reset();
    if (intent_.fighting)
      intent_.fighting = {.opponent = intent_.fighting->opponent, .guard = 0.7f};
    reason_ = "staggering";
  } else if (balance != Balance::steady) {
    intent_ = {.bout = intent_.bout};
    reason_ = balance == Balance::down ? "knocked down" : "getting up";
  }
  inner_life_->colour(intent_);
  for (InnerEvent& inner : std::exchange(inner_life_->psyche().events, {})) {
    Event& event = events_.emplace_back(
        Event{belief_.now(), person_->name, std::string(inner.kind), std::move(inner.what)});
    for (const auto& [key, detail] : inner.details)
      event.details.emplace_back(
          key, std::visit([](const auto& value) { return Event::Detail(value); }, detail));
  }
}

void Actor::move() {
  if (intent_.say) {
    const Vec3 mouth = between_eyes(belief_.self().pose).position;
    delivery_ = delivery_of(intent_.say, *person_, voice_.get(), intent_.demeanour.emotions,
                            level_for(*intent_.say, mouth, senses_.din_db()));
    motion_.speaker().begin(intent_.say, delivery_.utterance.get(), delivery_.level_db);
  } else if (belief_.self().balance == Balance::down) {
    motion_.speaker().begin(nullptr, nullptr, 0);
  }
  wanted_ = motion_.step(intent_, belief_.here(), distance_to_face_at(belief_, intent_.gaze));
}

void Actor::rise_on(const Transform& ground, Tick now) {
  motion_ = Motion(person_->skeleton, ground,
                   Random(static_cast<std::uint64_t>(now), person_->name), person_->appearance);
}

const Glance& Actor::glance() const {
  const Glance* newer = senses_.glance_on_its_way();
  return newer != nullptr ? *newer : belief_.last_glance();
}

}  // namespace umwelt
