#include "actors/mind/feeling/impressions.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/phrase.hpp"
#include "perception/gestures/attitude.hpp"

namespace umwelt {
namespace {

using enum Emotion;

constexpr float social_m = 3.65f;  ///< Hall's social zone.
constexpr float intimate_m = 0.45f;
constexpr float warming_per_s = 0.07f;
/// Manner alone moves her this far from what she thought of them.
constexpr float most_swayed = 0.7f;
constexpr float drifting_s = 240;
constexpr Tick grudge_lasts = Tick{600} * ticks_per_second;
constexpr Tick absence = Tick{6} * ticks_per_second;
/// Attitudes change slowly, so each person's is read only so often.
constexpr int ticks_between_readings = 9;

void read_manner(const Belief& belief, const Track& person, Regard& regard, Psyche& psyche) {
  const auto attitude = attitude_of(person, belief.now() - ticks_per_second);
  if (!attitude) return;
  const float warmth = std::clamp(attitude->warmth + 0.5f * attitude->smile, -1.0f, 1.0f);
  const float swayed =
      (regard.liking - psyche.character->liking_for(person.name)) * (warmth > 0 ? 1.0f : -1.0f);
  if (swayed < most_swayed * std::abs(warmth))
    regard.warm_by(warming_per_s * warmth * seconds_in(ticks_between_readings));
  const float menace = -warmth * attitude->dominance;
  if (menace > 0.3f && apart_m(person.position, belief.here()) < 2)
    psyche.feelings.stir(fear, 0.006f * menace,
                         {"{} looked threatening", std::string(person.name), person.position});
}

void see_person(const Belief& belief, const Track& person, bool is_sport, Psyche& psyche) {
  const Tick now = belief.now();
  const float away_m = apart_m(person.position, belief.here());
  // Of someone further off, she notes only that they are there.
  const int period = ticks_between_readings * (away_m > social_m ? 4 : 1);
  const bool is_their_turn = (now + static_cast<Tick>(person.id)) % period == 0;
  const bool may_sustain =
      away_m < intimate_m || (away_m < social_m && psyche.feelings.potential(attraction) > 0);
  if (!is_their_turn && !may_sustain) return;
  Regard& regard = psyche.regard(person.name);
  if (now - regard.seen_at > absence && regard.grievance) {
    psyche.feelings.stir(
        reproach, 0.5f * (1 - seconds_in(now - regard.grievance->at) / seconds_in(grudge_lasts)),
        regard.grievance->cause);
  } else if (now - regard.seen_at > 10 * absence && regard.liking > 0.3f) {
    psyche.feelings.stir(joy, 0.7f * regard.liking,
                         {"I met {}", std::string(person.name), person.position});
  }
  regard.seen_at = now;
  if (is_sport || away_m > social_m) return;
  if (regard.liking > 0.5f)
    psyche.feelings.sustain(attraction, mix(-0.3f, 0.8f, regard.liking), "I like {}", person.name,
                            person.position);
  if (!faces_her(belief, person)) return;
  if (is_their_turn) read_manner(belief, person, regard, psyche);
  const float offence = 0.5f * psyche.character->standards.manners;
  if (away_m < intimate_m && regard.liking < 0.5f && offence > psyche.feelings.potential(reproach))
    psyche.feelings.sustain(reproach, offence, "{} stood too close", person.name, person.position);
}

void see_thing(const Belief& belief, const Track& thing, float liking, Psyche& psyche) {
  constexpr float dread = -0.7f;
  const float nearness = smoothstep(2 * social_m, 1.5f, apart_m(thing.position, belief.here()));
  const Emotion emotion = liking > 0 ? attraction : liking > dread ? distress : fear;
  const float level = std::abs(liking) * nearness;
  if (level <= psyche.feelings.potential(emotion)) return;
  psyche.feelings.sustain(
      emotion, level,
      phrase("I {} the {}", liking > 0 ? "like" : "can not bear", spoken_name(thing.name)), {},
      thing.position);
}

}  // namespace

void take_impressions(const Belief& belief, bool is_sport, Psyche& psyche) {
  for (const Track& track : belief.tracks().people()) {
    if (is_in_sight(belief, track)) see_person(belief, track, is_sport, psyche);
  }
  for (const auto& [name, liking] : psyche.character->likes) {
    const Track* thing = belief.find(psyche.lexicon->named(name)->id);
    if (thing != nullptr && thing->kind != Kind::person && is_in_sight(belief, *thing))
      see_thing(belief, *thing, liking, psyche);
  }
  if (belief.now() % ticks_per_second != 0) return;
  // A crowd brings new faces for ever, and she forgets those that did her no wrong.
  std::erase_if(psyche.regards, [&](const auto& entry) {
    const auto& [name, regard] = entry;
    return psyche.lexicon->named(name) == nullptr && !regard.grievance &&
           belief.find(name) == nullptr;
  });
  for (auto& [name, regard] : psyche.regards) {
    if (regard.grievance && belief.now() - regard.grievance->at > grudge_lasts)
      regard.grievance.reset();
    regard.liking = mix(regard.liking, psyche.character->liking_for(name), 1 / drifting_s);
    regard.trust = mix(regard.trust, psyche.character->trusting, 0.25f / drifting_s);
  }
}

}  // namespace umwelt
