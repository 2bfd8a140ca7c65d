#pragma once
#include <oneapi/tbb/task_arena.h>

#include "sim/actor.hpp"
#include "sim/buttons.hpp"
#include "sim/contact/blows.hpp"
#include "sim/contact/body_contact.hpp"
#include "sim/contact/reaction.hpp"
#include "sim/contact/soft_contact.hpp"
#include "sim/crowd_stage.hpp"
#include "sim/flock_stage.hpp"
#include "sim/handover_log.hpp"
#include "sim/members/promotions.hpp"
#include "sim/nouns.hpp"
#include "sim/passer_by.hpp"
#include "sim/simulation.hpp"
#include "sim/sound_stage.hpp"
#include "sim/timeline.hpp"
#include "sim/umpire.hpp"
#include "sim/user/user_body.hpp"

namespace umwelt {

/// simulation.cpp sets it up and answers questions about it; tick.cpp steps it.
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

}  // namespace umwelt
