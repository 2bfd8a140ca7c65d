#include <fmt/format.h>

#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/behaviours/approach.hpp"
#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/describing.hpp"
#include "actors/mind/talk/listening.hpp"
#include "actors/mind/task.hpp"

namespace umwelt {
namespace {

/// With no answer by then, she asks again.
constexpr float unheard_s = 7;
constexpr int most_askings = 3;

/// Others may be waiting too.
bool is_offered_to_her(const Belief& belief, const Track& giver) {
  const Track* thing = held_out_by(belief, giver);
  const std::optional<Transform> face = giver.face_seen(giver.sensed_at);
  if (thing == nullptr || !face || apart_m(belief.here(), thing->position) > 1.6f) return false;
  const Vec3 facing = horizontal(face->rotation * forward()).normalized();
  return facing.dot(horizontal(belief.here() - giver.position).normalized()) >
             std::cos(radians(25)) &&
         singles_her_out(belief, giver, facing);
}

/// Ask someone for a thing, wait while they fetch it, and take it from their hand.
struct AskFor {
  std::string thing;
  std::string giver;
  float patience_s;
  Behaviour asking;
  int askings = 0;
  bool is_answered = false;
  std::optional<float> hesitation_s;
  Stopwatch since_asking;
  Stopwatch waiting;
  std::optional<AcceptOffer> accept;
  Behaviour picking_up;

  Decision operator()(const Me& me) {
    if (picking_up) return picking_up(me);
    const Track* person = me.belief.find(giver);
    if (!accept && person != nullptr && is_offered_to_her(me.belief, *person))
      accept.emplace(giver, 3);
    if (accept) return take(me);
    for (const Said& said : just_said(*me.psyche, me.belief.now())) {
      if (!said.is_to_her || (said.speaker != giver && said.sense.addressee == nullptr)) continue;
      if (std::ranges::count(said.sense.meanings, Act::refuse, &Meaning::act) > 0)
        return fail(fmt::format("{} said no", giver));
      if (!std::exchange(is_answered, true)) waiting.restart();
    }
    if (waiting.tick() > patience_s) return fail(fmt::format("{} brought nothing", giver));
    if (is_time_to_ask(me)) {
      ++askings;
      me.psyche->regard(giver).greeted_at = me.belief.now();
      asking = say(by_name(fmt::format("May I have {} {}, please", article(), spoken_name(thing)),
                           me, giver, '?'),
                   giver);
    }
    if (asking) {
      if (Decision speaking = asking(me); speaking.status == Status::running) return speaking;
      asking = nullptr;
      since_asking.restart();
    }
    Intent intent{.absorption = 0.4f, .warmth = 0.5f};
    if (person != nullptr) intent.face = intent.gaze = face_of(*person);
    return act(intent, phrase("waiting for {} to bring {}", giver, thing));
  }

  bool is_time_to_ask(const Me& me) {
    // With their eye caught, they will know who it is that asks.
    const Track* person = me.belief.find(giver);
    const bool has_their_eye =
        person != nullptr && is_in_sight(me.belief, *person) && faces_her(me.belief, *person);
    const float due_s = (askings == 0 ? 0 : unheard_s) + (has_their_eye ? 0 : unheard_s);
    const bool is_due = !is_answered && since_asking.tick() > due_s;
    if (asking || !is_due || askings == most_askings || me.belief.now() < me.psyche->quiet_from) {
      hesitation_s.reset();
      return false;
    }
    // Others may have been waiting for the same moment.
    hesitation_s = hesitation_s ? *hesitation_s - tick_s : me.psyche->random.uniform(0.2f, 2.5f);
    return *hesitation_s <= 0;
  }

  [[nodiscard]] const char* article() const {
    return std::string_view("aeiou").find(spoken_name(thing)[0]) == std::string_view::npos ? "a"
                                                                                           : "an";
  }

  Decision take(const Me& me) {
    Decision taking = (*accept)(me);
    if (taking.status == Status::running) return taking;
    if (taking.status == Status::succeeded) picking_up = pick_up(accept->thing());
    accept.reset();
    return act(taking.intent, taking.reason);
  }
};

Behaviour start_ask_for(const TaskOrder& order) {
  const auto& giver = std::get<std::string>(order.arguments.at("from"));
  return sequence({Search(giver), come_within_earshot(giver),
                   AskFor{std::get<std::string>(order.arguments.at("what")), giver,
                          argument_or(order, "seconds", 75.0f)}});
}

}  // namespace

Task ask_for_task() {
  return {{"ask_for", {{"what", a_thing}, {"from", a_person}, {"seconds", a_duration, false}}},
          start_ask_for};
}

}  // namespace umwelt
