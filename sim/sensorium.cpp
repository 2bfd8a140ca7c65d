#include "sim/sensorium.hpp"

#include <ranges>
#include <utility>

#include "core/member_ids.hpp"
#include "perception/memory/belief.hpp"
#include "perception/touch/touch.hpp"

namespace umwelt {

Sensorium::Sensorium(const ActorSetup& setup, std::shared_ptr<const Person> person,
                     std::uint64_t seed)
    : person_(std::move(person)),
      senses_(setup.senses),
      reaction_(ticks_in(setup.reaction_s)),
      glance_phase_(static_cast<Tick>(Hash().add(setup.name).value() % ticks_per_second)) {
  if (senses_.vision)
    eye_.emplace(*senses_.vision, person_->id, Random(seed, setup.name + "/vision"));
  if (senses_.hearing)
    ears_.emplace(*senses_.hearing, person_->id, Random(seed, setup.name + "/hearing"));
  if (senses_.touch) skin_.emplace(person_->id);
  if (senses_.omniscient) omniscience_.emplace(person_->id);
}

bool Sensorium::looks_at(Tick tick) const {
  if (!senses_.vision && !senses_.omniscient) return false;
  const float rate_hz = senses_.vision.value_or(VisionParams{}).rate_hz;
  // Each actor has her own phase, which spreads the cost of vision over the ticks.
  const auto glances_by = [&](Tick when) {
    return std::floor(static_cast<double>(when + glance_phase_) * rate_hz * alertness_ /
                      ticks_per_second);
  };
  return glances_by(tick) != glances_by(tick - 1);
}

void Sensorium::sense(const Snapshot& world, const VisibleWorld& visible,
                      const Soundscape& soundscape, std::vector<Event>& events) {
  on_their_way_.push_back({world.tick});
  feel(*world.person(person_->id), senses_.touch, feeling_);
  disguise(world, feeling_);
  if (looks_at(world.tick)) look(world, visible, events);
  if (ears_) listen(soundscape, world.tick, events);
  if (skin_) touch(world, events);
}

void Sensorium::inform(Belief& belief) {
  const Tick now = on_their_way_.back().tick;
  belief.feel(feeling_, now);
  if (on_their_way_.front().tick + reaction_ > now) return;
  Percepts& percepts = on_their_way_.front();
  if (percepts.glance) {
    if (omniscience_) omniscience_->prepare(*percepts.glance, belief);
    belief.see(*percepts.glance);
    spare_ = std::move(*percepts.glance);
  }
  for (const Heard& heard : percepts.heard) belief.hear(heard);
  for (const Touched& touched : percepts.touched) belief.be_touched(touched);
  on_their_way_.pop_front();
}

const Glance* Sensorium::glance_on_its_way() const {
  for (const Percepts& percepts : std::views::reverse(on_their_way_)) {
    if (percepts.glance) return &*percepts.glance;
  }
  return nullptr;
}

void Sensorium::look(const Snapshot& world, const VisibleWorld& visible,
                     std::vector<Event>& events) {
  Glance& glance = on_their_way_.back().glance.emplace(std::exchange(spare_, {}));
  if (eye_) eye_->look(world, visible, glance);
  if (omniscience_) omniscience_->reveal(world, glance);

  // Something small slips in and out between pixels; it is not lost each time.
  constexpr Tick patience = ticks_per_second / 2;
  for (const EntityId id : omniscience_ ? omniscience_->noticed() : eye_->noticed()) {
    const std::string_view name = is_member(id)
                                      ? std::ranges::find(glance.sightings, id, &Sighting::id)->name
                                      : world.name_of(id);
    if (in_sight_.insert_or_assign(id, InSight{name, world.tick}).second) {
      events.push_back({world.tick, person_->name, "saw", std::string(name), {}});
      if (omniscience_) events.back().details.emplace_back("sense", "omniscient");
    }
  }
  std::erase_if(in_sight_, [&](const auto& entry) {
    const auto& [name, last_seen] = entry.second;
    if (world.tick - last_seen < patience) return false;
    events.push_back({world.tick, person_->name, "lost", std::string(name), {}});
    return true;
  });
}

void Sensorium::listen(const Soundscape& soundscape, Tick now, std::vector<Event>& events) {
  on_their_way_.back().heard = ears_->listen(soundscape, between_eyes(feeling_.pose), now);
  for (const Heard& heard : on_their_way_.back().heard) {
    events.push_back({now,
                      person_->name,
                      "heard",
                      std::string(heard.what),
                      {{"db", heard.level_db}, {"direction", heard.direction}}});
    if (!heard.words.empty()) events.back().details.emplace_back("words", heard.words);
  }
}

void Sensorium::touch(const Snapshot& world, std::vector<Event>& events) {
  for (const Blow& blow : world.blows) {
    const bool is_hers = blow.by == person_->id || blow.on == person_->id;
    if (is_hers && blow.tick == world.tick - 1 && blow.by != EntityId::none)
      on_their_way_.back().touched.push_back(as_felt(blow, person_->id, world));
  }
  for (const SkinContact& contact : skin_->new_contacts(world)) {
    on_their_way_.back().touched.push_back(as_felt(contact, world));
    events.push_back({world.tick,
                      person_->name,
                      "touched",
                      world.name_of(contact.at.id),
                      {{"part", name_of(contact.part)}, {"speed", contact.speed_mps}}});
  }
}

}  // namespace umwelt
