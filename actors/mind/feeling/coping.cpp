#include "actors/mind/feeling/coping.hpp"

#include <fmt/format.h>

#include "actors/mind/behaviours/accept_offer.hpp"
#include "actors/mind/behaviours/approach.hpp"
#include "actors/mind/behaviours/say.hpp"
#include "actors/mind/behaviours/withdraw.hpp"
#include "actors/mind/distances.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/describing.hpp"

namespace umwelt {
namespace {

using enum Emotion;

constexpr float safe_m = 6;
constexpr float fleeing_mps = 2.3f;
constexpr float demanding_s = 8;
constexpr Tick between_moves = Tick{4} * ticks_per_second;

/// Run from it, and then keep an eye on it until the fear has ebbed.
Behaviour flee(const Vec3& threat, float calm) {
  const auto run = [away = withdraw(threat, safe_m, "running away in fright")](const Me& me) {
    Me hurried = me;
    hurried.walk_speed_mps = std::max(me.walk_speed_mps, fleeing_mps);
    return away(hurried);
  };
  const auto cower = [threat, calm, cowering = Stopwatch()](const Me& me) mutable {
    constexpr float longest_s = 20;
    if (me.psyche->feelings[fear] <= calm || cowering.tick() > longest_s)
      return succeed("has calmed down");
    return act({.face = threat, .gaze = threat, .demeanour = {.posture = "cower"}}, "cowering");
  };
  return sequence({run, cower});
}

std::string complaint_of(const Grievance& grievance) {
  const std::string words = as_sentence(words_for(grievance.cause, grievance.cause.person));
  return grievance.thing.empty() ? words : words + " Give it back!";
}

Behaviour confront(const Grievance& grievance) {
  const std::string& person = grievance.cause.person;
  const Behaviour glare = [person, glaring = Stopwatch()](const Me& me) mutable {
    const Track* offender = me.belief.find(person);
    if (offender == nullptr || glaring.tick() > demanding_s / 3) return succeed("has had her say");
    return act({.face = offender->position,
                .gaze = face_of(*offender),
                .demeanour = {.posture = "hands_on_hips"}},
               phrase("glaring at {}", person));
  };
  return [person,
          steps = sequence({approach(person, 1), say(complaint_of(grievance), person),
                            grievance.thing.empty() ? glare : AcceptOffer(person, demanding_s)}),
          elapsed = Stopwatch()](const Me& me) mutable {
    if (elapsed.tick() > 4 * demanding_s) return fail("let it drop");
    Decision decision = steps(me);
    decision.intent.warmth = 0;
    decision.reason = phrase("angry with {}: {}", person, decision.reason);
    return decision;
  };
}

}  // namespace

std::optional<Decision> Coping::operator()(const Me& me, const Intent& last) {
  if (!is_fleeing_) choose(me, last);
  if (!reaction_) return std::nullopt;
  Decision decision = reaction_(me);
  if (decision.status == Status::running) return decision;
  reaction_ = nullptr;
  is_fleeing_ = false;
  moved_at_ = me.belief.now();
  return std::nullopt;
}

void Coping::choose(const Me& me, const Intent& last) {
  Psyche& psyche = *me.psyche;
  const Tick now = me.belief.now();
  if (last.step || last.fighting || last.bout) return;
  const std::optional<Vec3>& threat = psyche.feelings.cause(fear).place;
  if (threat && psyche.feelings[fear] > psyche.character->flees_above &&
      now - moved_at_ > between_moves) {
    reaction_ = flee(*threat, 0.6f * psyche.character->flees_above);
    is_fleeing_ = true;
    psyche.events.push_back(
        {"chose", "flee", {{"because", words_for(psyche.feelings.cause(fear), {})}}});
    return;
  }
  constexpr Tick between_reviews = ticks_per_second / 15;
  if (reaction_ || now % between_reviews != 0) return;
  for (auto& [name, regard] : psyche.regards) {
    const Track* person =
        regard.grievance && !regard.grievance->is_aired ? me.belief.find(name) : nullptr;
    if (person == nullptr) continue;
    if (psyche.feelings.toward(anger, name) > psyche.character->confronts_above) {
      if (!is_plain(last)) continue;
      reaction_ = confront(*regard.grievance);
      psyche.events.push_back(
          {"chose",
           "confront",
           {{"whom", name}, {"because", words_for(regard.grievance->cause, {})}}});
    } else if (is_in_sight(me.belief, *person) && apart_m(person->position, me.belief.here()) < 4) {
      psyche.reply(as_sentence(words_for(regard.grievance->cause, name)), name, now,
                   HeadSign::shake);
    } else {
      continue;
    }
    regard.grievance->is_aired = true;
    return;
  }
  const bool is_idle =
      is_plain(last) && !last.stride && !last.face && !last.seat && last.absorption < 0.5f;
  if (is_idle && now - moved_at_ > between_moves) keep_distance(me);
}

void Coping::keep_distance(const Me& me) {
  Psyche& psyche = *me.psyche;
  for (const Track& person : me.belief.tracks().people()) {
    if (!is_in_sight(me.belief, person) || person.course.is_moving()) continue;
    const std::string name(person.name);
    const float away_m = apart_m(person.position, me.belief.here());
    const float wanted_m = psyche.distance_from_m(name);
    const float liking = psyche.regard(name).liking;
    if ((liking < -0.35f || psyche.feelings.toward(fear, name) > 0.1f) &&
        away_m < wanted_m + 0.3f) {
      reaction_ =
          withdraw(person.position, wanted_m + 1.5f, fmt::format("keeping away from {}", name));
    } else if (liking > 1 - psyche.character->sociable && away_m > wanted_m + 0.8f && away_m < 4 &&
               faces_her(me.belief, person)) {
      reaction_ = approach(name, wanted_m);
    }
  }
}

}  // namespace umwelt
