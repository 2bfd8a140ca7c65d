#include "sim/actor.hpp"

#include "actors/mind/task.hpp"
#include "perception/touch/touch.hpp"

namespace umwelt {

Actor::Actor(const ActorSetup& setup, std::shared_ptr<const Person> person, const Scene& scene)
    : person_(std::move(person)),
      senses_(setup.senses),
      walk_speed_mps_(setup.walk_speed_mps),
      style_(setup.style),
      reaction_(ticks_in(setup.reaction_s)),
      glance_phase_(static_cast<Tick>(Hash().add(setup.name).value() % ticks_per_second)),
      mind_(setup.tasks, setup.repeats, start_task),
      motion_(person_->skeleton, setup.ground, Random(scene.seed, setup.name + "/motion")),
      wanted_(motion_.step({}, setup.ground.position)) {
  if (senses_.vision) {
    eye_.emplace(*senses_.vision, person_->id, Random(scene.seed, setup.name + "/vision"));
  }
  for (const auto& [thing, pose] : scene.things) {
    if (std::ranges::count(setup.knows, thing->id) == 0) continue;
    belief_.know(thing->id, thing->name, thing->movable() ? Kind::movable : Kind::fixture,
                 {thing->shape, pose});
  }
}

bool Actor::looks_at(Tick tick) const {
  if (!senses_.vision) return false;
  // Each actor has her own phase, which spreads the cost of vision over the ticks.
  const auto glances_by = [&](Tick when) {
    return std::floor(static_cast<double>(when + glance_phase_) * senses_.vision->rate_hz /
                      ticks_per_second);
  };
  return glances_by(tick) != glances_by(tick - 1);
}

void Actor::sense(const Snapshot& world, const VisibleWorld& visible) {
  now_ = world.tick;
  feel(*world.person(person_->id), senses_.touch, feeling_);
  if (!eye_ || !looks_at(now_)) return;
  eye_->look(world, visible, spare_);
  report(spare_);
  on_their_way_.push_back(std::move(spare_));
  spare_ = {};
}

void Actor::believe() {
  belief_.feel(feeling_, now_);
  while (!on_their_way_.empty() && on_their_way_.front().tick + reaction_ <= now_) {
    spare_ = std::move(on_their_way_.front());
    on_their_way_.pop_front();
    belief_.see(spare_);
  }
}

void Actor::decide() {
  intent_ = mind_.decide({belief_, person_->skeleton, walk_speed_mps_});
  intent_.style = style_;
}

void Actor::move() { wanted_ = motion_.step(intent_, belief_.here()); }

const View& Actor::view() const {
  return (on_their_way_.empty() ? belief_.last_glance() : on_their_way_.back()).wide;
}

void Actor::report(const Glance& glance) {
  // Something small slips in and out between pixels; it is not lost each time.
  constexpr Tick patience = ticks_per_second / 2;
  for (const Sighting& sighting : glance.sightings) {
    if (in_sight_.insert_or_assign(sighting.id, InSight{sighting.name, now_}).second) {
      events_.push_back({now_, person_->name, "saw", std::string(sighting.name), {}});
    }
  }
  std::erase_if(in_sight_, [&](const auto& entry) {
    const auto& [name, last_seen] = entry.second;
    if (now_ - last_seen < patience) return false;
    events_.push_back({now_, person_->name, "lost", std::string(name), {}});
    return true;
  });
}

}  // namespace umwelt
