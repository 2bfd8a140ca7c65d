#include "actors/mind/psyche.hpp"

namespace umwelt {

Regard& Psyche::regard(std::string_view person) {
  if (const auto found = regards.find(person); found != regards.end()) return found->second;
  return regards[std::string(person)] = {character->liking_for(person), character->trusting,
                                         character->likes.contains(person)};
}

float Psyche::distance_from_m(std::string_view person) {
  constexpr float usual_m = 1.15f;
  const float liking = regard(person).liking;
  return usual_m - liking * (liking > 0 ? 0.25f : 0.9f) +
         2 * feelings.toward(Emotion::fear, person);
}

void Psyche::take_offence(const Cause& cause, float gravity, Tick now, std::string thing) {
  feelings.stir(Emotion::reproach, gravity, cause);
  feelings.stir(Emotion::anger, 0.9f * gravity, cause);
  if (cause.person.empty() || gravity <= character->thresholds[Emotion::reproach]) return;
  Regard& offender = regard(cause.person);
  offender.warm_by(-0.9f * gravity);
  offender.grievance = {cause, std::move(thing), now};
}

void Psyche::forgive(std::string_view person) {
  Regard& forgiven = regard(person);
  if (!forgiven.grievance) return;
  forgiven.grievance.reset();
  forgiven.liking =
      std::max(forgiven.liking, mix(forgiven.liking, character->liking_for(person), 0.7f));
  for (const Emotion emotion : {Emotion::anger, Emotion::reproach}) {
    if (feelings.cause(emotion).person == person) feelings.soothe(emotion, 0.4f);
  }
}

void Psyche::reply(std::string text, std::string_view to, Tick now, HeadSign sign) {
  constexpr std::size_t most_replies = 3;
  if (replies.size() < most_replies)
    replies.push_back({std::move(text), std::string(to), now, sign});
}

void note_wanting(const Me& me, std::string_view name) {
  if (me.psyche == nullptr) return;
  if (me.psyche->wanted != name) {
    const Noun* noun = me.psyche->lexicon->named(name);
    if (noun == nullptr || noun->kind != Kind::movable) return;
    me.psyche->wanted = name;
  }
  me.psyche->wanted_at = me.belief.now();
}

void note_offering(const Me& me) {
  if (me.psyche != nullptr) me.psyche->offering_at = me.belief.now();
}

}  // namespace umwelt
