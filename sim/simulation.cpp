#include "sim/simulation.hpp"

#include "core/valid_input.hpp"
#include "sim/outcomes.hpp"
#include "sim/simulation_state.hpp"
#include "sim/smoke_stage.hpp"

namespace umwelt {

Simulation::State::State(Scene from, int threads)
    : scene(std::move(from)),
      world{.things = scene.things, .lighting = scene.lighting},
      physics(world.things),
      timeline(scene),
      arena(threads > 0 ? std::min(threads, tbb::this_task_arena::max_concurrency())
                        : tbb::task_arena::automatic) {
  for (const ActorSetup& setup : scene.actors) names.push_back(setup.name);
  for (const PasserBySetup& setup : scene.passers_by) names.push_back(setup.name);
  if (scene.user) names.emplace_back("user");
  actors.reserve(scene.actors.size());
  for (const ActorSetup& setup : scene.actors) {
    const auto person = new_person(setup.name, setup.appearance, false);
    enter(person, actors.emplace_back(setup, person, scene, names, lexicon).wanted(),
          setup.senses.touch);
    reactions.push_back(setup.dynamics ? std::optional(Reaction(person->skeleton)) : std::nullopt);
    list_tasks(setup.name, setup.tasks, outcomes);
  }
  for (const PasserBySetup& setup : scene.passers_by) {
    const auto person = new_person(setup.name, setup.appearance, false, true);
    enter(person, passers_by.emplace_back(setup, person->skeleton).step(0), false);
  }
  if (scene.user) {
    const auto person = new_person("user", scene.user->appearance, true);
    enter(person, user.emplace(person->skeleton, scene.user->ground).step({}, {}), true);
    if (scene.user->play_area_m) tell_play_area(*scene.user->play_area_m);
  }
  if (scene.smoke) spread_smoke(*scene.smoke, world);
  if (scene.crowds) {
    const Promotions::Doors doors{
        [this](auto person, const WantedPose& pose) { enter(std::move(person), pose, true); },
        [this](std::size_t person) { leave(person); }};
    promotions.emplace(Company{scene, names, lexicon}, crowds.emplace(scene, world), doors, world);
  }
  if (scene.flocks) flocks.emplace(scene, world);
  // Its first update sorts every triangle, which is no work for a tick.
  if (!actors.empty() || (crowds && user)) visible.update(world);
  sound = std::make_unique<SoundStage>(scene, world);
}

std::shared_ptr<const Person> Simulation::State::new_person(const std::string& name,
                                                            const Appearance& appearance,
                                                            bool is_user, bool real) const {
  const EntityId id{static_cast<std::uint32_t>(scene.things.size() + scene.latecomers.size() +
                                               world.people.size() + 1)};
  return std::make_shared<Person>(
      Person{id, name, appearance, make_skeleton(appearance), is_user, real});
}

void Simulation::State::enter(std::shared_ptr<const Person> person, const WantedPose& pose,
                              bool feels) {
  world.people.push_back({std::move(person),
                          pose.ground,
                          pose.pose,
                          pose.face,
                          {HandState{pose.hands[left]}, HandState{pose.hands[right]}}});
  bodies.emplace_back(world.people.back(), feels);
}

void Simulation::State::leave(std::size_t person) {
  for (const Side side : sides) {
    const EntityId held = world.people[person].hands[side].held;
    if (held == EntityId::none || world.thing(held)->thing->mounting) continue;
    events.push_back(
        {world.tick, world.people[person].person->name, "left_with", world.name_of(held)});
    for (std::size_t i = 0; i < bodies.size(); ++i) bodies[i].lose(held, world.people[i]);
    timeline.apply({.thing = held, .change = TimelineEntry::Remove{}}, world, physics);
  }
  blows.forget(person, world.people[person].person->id);
  soft.forget(person);
  world.people.erase(world.people.begin() + static_cast<std::ptrdiff_t>(person));
  bodies.erase(bodies.begin() + static_cast<std::ptrdiff_t>(person));
}

Simulation::Simulation(Scene scene, int threads)
    : state_(std::make_unique<State>(std::move(scene), threads)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::warm_up() { state_->physics.warm_up(); }
void Simulation::step(const Input& input) { state_->step(valid_part_of(input)); }

const Scene& Simulation::scene() const { return state_->scene; }
const Snapshot& Simulation::snapshot() const { return state_->world; }
const Soundscape& Simulation::soundscape() const { return state_->sound->soundscape(); }
std::span<const Event> Simulation::events() const { return state_->events; }
std::span<const TaskOutcome> Simulation::outcomes() const { return state_->outcomes; }
const Actor& Simulation::actor(std::size_t actor) const { return state_->actors.at(actor); }
const Glance& Simulation::glance(std::size_t actor) const {
  return state_->actors.at(actor).glance();
}
const Intent& Simulation::intent(std::size_t actor) const {
  return state_->actors.at(actor).intent();
}

void Simulation::observe_percepts(PerceptObserver observer) {
  state_->observer = std::move(observer);
}

void Simulation::observe_stages(StageObserver observer) {
  state_->begin = observer ? std::move(observer) : [](TickStage) {};
}

const Belief& Simulation::belief(std::size_t actor) const {
  return state_->actors.at(actor).belief();
}

std::string_view Simulation::reason(std::size_t actor) const {
  return state_->actors.at(actor).reason();
}

std::uint64_t Simulation::hash() const {
  Hash hash;
  for (const ThingState& thing : state_->world.things) hash.add(thing.pose);
  for (const PersonState& person : state_->world.people) {
    for (const Transform& frame : person.pose.joints) hash.add(frame);
  }
  if (state_->crowds) state_->crowds->add_to(hash);
  if (state_->flocks) state_->flocks->add_to(hash);
  return hash.value();
}

std::vector<BelievedPlace> Simulation::beliefs(std::size_t actor) const {
  const bool omniscient = state_->scene.actors.at(actor).senses.omniscient;
  const std::array source_names{"prior", omniscient ? "omniscient" : "vision", "touch", "hearsay"};
  const Belief& belief = state_->actors.at(actor).belief();
  std::vector<BelievedPlace> places;
  for (const auto& [id, track] : belief.tracks()) {
    if (track.kind == Kind::fixture) continue;
    places.push_back({std::string(track.name), track.position, track.sigma_at(belief.now()),
                      track.sensed_at, source_names[static_cast<std::size_t>(track.source)]});
  }
  return places;
}

}  // namespace umwelt
