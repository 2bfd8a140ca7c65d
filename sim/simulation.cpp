#include "sim/simulation.hpp"

#include <oneapi/tbb/task_arena.h>

#include <numeric>

#include "core/valid_input.hpp"
#include "sim/actor.hpp"
#include "sim/buttons.hpp"
#include "sim/contact/blows.hpp"
#include "sim/contact/body_contact.hpp"
#include "sim/contact/reaction.hpp"
#include "sim/contact/soft_contact.hpp"
#include "sim/crowd_stage.hpp"
#include "sim/flock_stage.hpp"
#include "sim/handover_log.hpp"
#include "sim/in_parallel.hpp"
#include "sim/members/promotions.hpp"
#include "sim/nouns.hpp"
#include "sim/orders.hpp"
#include "sim/outcomes.hpp"
#include "sim/passer_by.hpp"
#include "sim/referee.hpp"
#include "sim/smoke_stage.hpp"
#include "sim/sound_stage.hpp"
#include "sim/timeline.hpp"
#include "sim/umpire.hpp"
#include "sim/user/user_body.hpp"

namespace umwelt {

struct Simulation::State {
  State(Scene from, int threads);

  void step(const Input& input);

  std::shared_ptr<const Person> new_person(const std::string& name, const Appearance& appearance,
                                           bool is_user, bool real = false) const;
  void enter(std::shared_ptr<const Person> person, const WantedPose& pose, bool feels);
  void leave(std::size_t person);
  void pass_on(const Orders& orders);
  void run_timeline();
  void run_crowds(const Input& input);
  void run_actors();
  void speak(const Input& input);
  void make_contact(const Input& input);
  WantedPose wanted_by(std::size_t person, const Input& input);
  void react(std::size_t actor, WantedPose& wanted);
  void referee();
  void tell_play_area(const Vec2& size_m);
  void run_physics();
  void answer_buttons();

  Scene scene;
  Snapshot world;
  Physics physics;
  Timeline timeline;
  std::vector<std::string> names;  ///< Of the people.
  std::shared_ptr<const Lexicon> lexicon = lexicon_of(scene);
  VisibleWorld visible;
  std::unique_ptr<SoundStage> sound;
  std::optional<CrowdStage> crowds;
  std::optional<Promotions> promotions;
  std::optional<FlockStage> flocks;
  std::vector<Actor> actors;
  std::vector<std::size_t> turns;  ///< The actors, in the order in which they are begun.
  std::vector<PasserBy> passers_by;
  std::optional<UserBody> user;
  std::vector<BodyContact> bodies;                 ///< As `world.people`.
  std::vector<std::optional<Reaction>> reactions;  ///< As `actors`.
  Blows blows;
  std::vector<Grip*> grips;
  SoftContact soft;
  Umpire umpire;
  Buttons buttons;
  HandoverLog handovers;

  std::vector<Event> events;
  std::vector<TaskOutcome> outcomes;
  PerceptObserver observer;
  StageObserver begin = [](TickStage) {};
  tbb::task_arena arena;
};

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
