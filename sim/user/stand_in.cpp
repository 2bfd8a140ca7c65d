#include "sim/user/stand_in.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/psyche.hpp"
#include "actors/mind/sparring/ring_craft.hpp"
#include "actors/mind/task.hpp"
#include "sim/outcomes.hpp"
#include "sim/scene/characters.hpp"
#include "sim/speech.hpp"
#include "sim/user/played_user.hpp"

namespace umwelt {
namespace {

constexpr float patience_s = 60;

/// Turn to someone and hold out what is in the hand, until they have it.
struct Offer {
  PlayedUser* user;
  std::string taker;
  Stopwatch offering;
  std::optional<float> yaw_rad;
  std::optional<LetGo> let_go;

  Decision operator()(const Me& me) {
    // To anyone, it is held out the way that the scene had the user face.
    const Track* person = me.belief.find(taker);
    const Vec3 ahead = user->first_facing();
    const Vec3 toward = person != nullptr ? horizontal(person->position - me.belief.here()) : ahead;
    // The hand keeps still once the other is about to reach for it.
    if (!yaw_rad || toward.norm() > 1.5f) yaw_rad = yaw_of(toward);
    Intent intent{.face = me.belief.here() + heading(*yaw_rad),
                  .gaze = person != nullptr ? face_of(*person)
                                            : Vec3(me.belief.here() + ahead * 3 + up() * 1.4f)};
    if (let_go) {
      const Decision leaving = (*let_go)(me);
      if (leaving.status != Status::running) return succeed(fmt::format("{} took it", taker));
      intent.hands = leaving.intent.hands;
      return act(intent, leaving.reason);
    }

    const std::optional<Side> side = full_hand(me.belief);
    if (!side) return fail(offering.seconds() > 0 ? "lost hold of it" : "holds nothing to offer");
    if (offering.tick() > patience_s) return fail(fmt::format("{} did not take it", taker));
    if (user->is_time_to_let_go(*side))
      let_go.emplace(me, *me.belief.find(me.belief.holding(*side)->thing));
    if (std::abs(yaw_of(me.belief.self().ground.inverse() * *intent.face)) < radians(35))
      intent.hands[*side] = hold_out(me, *side, *yaw_rad, 1.1f * me.skeleton.scale);
    return act(intent, phrase("offering to {}", taker));
  }
};

Behaviour start(const TaskOrder& order, PlayedUser& user, bool will_offer) {
  const auto name = [&](const char* key) { return std::get<std::string>(order.arguments.at(key)); };
  if (order.task == "pick_up") return pick_up(name("what"), {.to_give = will_offer});
  if (order.task == "offer") return Offer{&user, name("to")};
  return start_task(order);
}

}  // namespace

std::vector<TaskSignature> stand_in_signatures() {
  std::vector<TaskSignature> signatures{{"pick_up", {{"what", a_thing}}},
                                        {"offer", {{"to", a_person | a_word, true, {"anyone"}}}}};
  for (const Task& task : all_tasks()) signatures.push_back(task.signature);
  // Only their words and their level enter the simulation.
  for (TaskSignature& signature : signatures)
    std::erase_if(signature.parameters,
                  [](const TaskParameter& one) { return one.accepts == a_recording; });
  return signatures;
}

struct StandIn::State {
  State(const UserSetup& setup, const Snapshot& world)
      : user(world),
        mind(setup.tasks, false,
             [this, will_offer = std::ranges::count(setup.tasks, "offer", &TaskOrder::task) > 0](
                 const TaskOrder& order) { return start(order, user, will_offer); }) {
    if (setup.play_area_m) {
      const Vec3 half =
          (Vec3(setup.play_area_m->x(), 1, setup.play_area_m->y()) / 2).array() - 0.4f;
      room = Box(Vec3(horizontal(setup.ground.position) - half.cwiseMax(0)),
                 Vec3(horizontal(setup.ground.position) + half.cwiseMax(0)));
    }
    list_tasks(world.user()->person->name, setup.tasks, outcomes);
  }

  PlayedUser user;
  Mind mind;
  /// Tasks need one. It feels and understands nothing.
  Psyche psyche{"user", usual_character(), std::make_shared<Lexicon>(), Random(0, "user")};
  std::optional<Box> room;  ///< That a real person would keep to.
  std::vector<TaskOutcome> outcomes;
  std::vector<Event> events;
  std::shared_ptr<const Line> line;
};

StandIn::StandIn(const UserSetup& setup, const Snapshot& world)
    : state_(std::make_unique<State>(setup, world)) {}
StandIn::StandIn(StandIn&&) noexcept = default;
StandIn& StandIn::operator=(StandIn&&) noexcept = default;
StandIn::~StandIn() = default;

Tracking StandIn::step(const Snapshot& world) {
  Me me = state_->user.observe(world);
  me.psyche = &state_->psyche;
  Intent intent = state_->mind.decide(me);
  if (intent.fighting)
    intent.fighting->velocity_mps = kept_clear(me, state_->room, intent.fighting->velocity_mps);
  state_->line = intent.say;
  state_->psyche.events.clear();
  state_->events.clear();
  report_ending(state_->mind, world.tick + 1, state_->outcomes, state_->events);
  return state_->user.perform(intent, world);
}

void StandIn::speak(Input& input) const {
  if (!state_->line) return;
  input.said = state_->line->text;
  input.microphone_db = level_for(*state_->line, input.tracking.head.position, 0);
}

std::span<const Event> StandIn::events() const { return state_->events; }
std::span<const TaskOutcome> StandIn::outcomes() const { return state_->outcomes; }

}  // namespace umwelt
