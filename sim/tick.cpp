#include <numeric>

#include "sim/in_parallel.hpp"
#include "sim/orders.hpp"
#include "sim/outcomes.hpp"
#include "sim/referee.hpp"
#include "sim/simulation_state.hpp"
#include "sim/smoke_stage.hpp"

namespace umwelt {

void Simulation::State::step(const Input& input) {
  ++world.tick;
  world.sounds.clear();
  std::erase_if(world.blows,
                [&](const Blow& blow) { return world.tick - blow.tick > ticks_per_second / 2; });
  events.clear();

  begin(TickStage::timeline);
  if (input.play_area_m && scene.user) tell_play_area(*input.play_area_m);
  if (input.orders) pass_on(*input.orders);
  run_timeline();
  begin(TickStage::crowds);
  if (scene.smoke) spread_smoke(*scene.smoke, world);
  if (crowds) run_crowds(input);
  if (flocks) flocks->step(sound->soundscape(), world, events);
  begin(TickStage::actors);
  run_actors();  // Sense, believe, decide, move.
  speak(input);
  begin(TickStage::contact);
  make_contact(input);
  referee();
  begin(TickStage::physics);
  run_physics();
  answer_buttons();
  soft.step(world, events);
  handovers.step(world, events);
  begin(TickStage::sound);
  sound->step(input, world);
  begin(TickStage::over);
}

void Simulation::State::pass_on(const Orders& orders) {
  for (const Order& order : orders.list)
    actors[actor_of(order, scene)].direct(directive_of(order, scene));
}

void Simulation::State::run_timeline() {
  for (const TimelineEntry* entry : timeline.due(world.tick)) {
    for (std::size_t i = 0; i < bodies.size(); ++i) bodies[i].lose(entry->thing, world.people[i]);
  }
  timeline.step(world, physics);
}

void Simulation::State::run_crowds(const Input& input) {
  promotions->review(world);
  arena.execute([&] { crowds->step(input, sound->soundscape(), world, events); });
  promotions->embody(world);
}

void Simulation::State::run_actors() {
  // Those who look take longest, so they go first.
  turns.resize(actors.size());
  std::iota(turns.begin(), turns.end(), 0);
  const auto looks = [&](std::size_t i) { return actors[i].senses().looks_at(world.tick); };
  const bool any_looks = std::ranges::partition(turns, looks).size() < turns.size();
  if (any_looks || (promotions && promotions->any_looks_at(world.tick))) visible.update(world);
  // Nothing writes to the world meanwhile, and each actor writes only to herself.
  arena.execute([&] {
    in_parallel(turns.size(), [this](std::size_t turn) {
      Actor& actor = actors[turns[turn]];
      actor.sense(world, visible, sound->soundscape());
      if (observer) observer(turns[turn], actor.senses().percepts(), actor.senses().feeling());
      actor.believe();
      actor.decide();
      actor.move();
    });
    if (promotions) promotions->run(world, visible, sound->soundscape(), events);
  });
  std::span<TaskOutcome> unreported = outcomes;
  for (std::size_t i = 0; i < actors.size(); ++i) {
    std::ranges::move(actors[i].events(), std::back_inserter(events));
    actors[i].events().clear();
    const std::size_t tasks = scene.actors[i].tasks.size();
    report_ending(actors[i].mind(), world.tick, unreported.first(tasks), events);
    unreported = unreported.subspan(tasks);
  }
}

void Simulation::State::speak(const Input& input) {
  finish_speaking(world);
  for (std::size_t i = 0; i < actors.size(); ++i) {
    if (actors[i].intent().say)
      start_speaking(actors[i].delivery(), world.people[i], world, events);
  }
  start_speaking(input, world, events);
}

void Simulation::State::make_contact(const Input& input) {
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    PersonState& person = world.people[i];
    WantedPose wanted = wanted_by(i, input);
    if (i < actors.size() && reactions[i]) react(i, wanted);
    if (person.person->is_user) mouth_words(person, world.tick, wanted.face);
    if (person.person->is_user && input.recentred) bodies[i].leap(wanted, person, world, physics);
    blows.strike(i, wanted, world, events);
    bodies[i].step(wanted, person, world, physics, events);
    soft.want(i, wanted);
  }
}

WantedPose Simulation::State::wanted_by(std::size_t person, const Input& input) {
  if (person < actors.size()) return actors[person].wanted();
  if (person >= names.size()) return promotions->wanted(person - names.size());
  const std::size_t other = person - actors.size();
  return other < passers_by.size() ? passers_by[other].step(world.tick)
                                   : user->step(input, world.people[person].hands);
}

void Simulation::State::react(std::size_t actor, WantedPose& wanted) {
  PersonState& person = world.people[actor];
  const Balance before = person.balance;
  const auto [shove_mps, rises_on] = reactions[actor]->step(person, world, wanted);
  actors[actor].be_shoved(shove_mps);
  if (rises_on) actors[actor].rise_on(*rises_on, world.tick);
  if (person.balance == before) return;
  constexpr std::array kinds{"recovered", "staggered", "fell", "rose"};
  events.push_back({world.tick, person.person->name,
                    kinds[static_cast<std::size_t>(person.balance)], "balance"});
}

void Simulation::State::referee() {
  for (std::size_t i = 0; i < actors.size(); ++i) {
    const std::optional<BoutCall>& call = actors[i].intent().bout;
    if (!call) continue;
    const PersonState* onlooker = world.user();
    const Vec3 from = scene.camera ? scene.camera->world_from_eye.position : Vec3(0, 0, 10);
    heed_call(world.people[i].person->id, *call,
              onlooker != nullptr ? onlooker->ground.position : from, world, events);
  }
  keep_score(world, events);
}

void Simulation::State::tell_play_area(const Vec2& size_m) {
  const Vec3 half(size_m.x() / 2, 0, size_m.y() / 2);
  const Vec3& middle = scene.user->ground.position;
  for (Actor& actor : actors) actor.know_play_area({Vec3(middle - half), Vec3(middle + half)});
}

void Simulation::State::run_physics() {
  grips.clear();
  for (BodyContact& body : bodies) {
    for (HandContact& hand : body.hands()) {
      if (Grip* grip = hand.grip()) grips.push_back(grip);
    }
  }
  physics.step(grips, world);
  umpire.step(world, physics.bounces(), events);
  for (std::size_t i = 0; i < bodies.size(); ++i) bodies[i].settle(world.people[i], world);
}

void Simulation::State::answer_buttons() {
  for (const EntityId button : buttons.step(world, events)) {
    timeline.answer(button, world.tick);
    sound->answer(button, world.tick);
  }
}

}  // namespace umwelt
