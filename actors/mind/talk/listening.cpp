#include "actors/mind/talk/listening.hpp"

#include "actors/mind/distances.hpp"
#include "actors/mind/hands/free_spot.hpp"
#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"

namespace umwelt {
namespace {

constexpr Tick remembered = Tick{10} * ticks_per_second;
/// Talk that goes on is heard again every two seconds.
constexpr Tick murmur_lasts = 9 * ticks_per_second / 4;
/// Talk that is fainter than this is somebody else's, and no reason to hold her tongue.
constexpr float near_talk_db = 51;

bool is_addressed_by(const Track& speaker, const Belief& belief, const Psyche& psyche) {
  constexpr float talking_m = 4;
  const std::optional<Vec3> line = line_of_sight(speaker);
  // From afar they may well mean someone whom she does not know to be there.
  const Vec3 to_her = horizontal(belief.here() - speaker.position);
  const bool may_be_another =
      to_her.norm() > talking_m && psyche.lexicon->only_other_than(psyche.name).empty();
  if (may_be_another && (!line || line->dot(to_her.normalized()) < std::cos(radians(12))))
    return false;
  return singles_her_out(belief, speaker, line);
}

/// Thanks, a request, a greeting or a goodbye is over once it is answered.
bool invites_talk(const Sense& sense) {
  return !sense.has_gaps && std::ranges::none_of(sense.meanings, [](const Meaning& meaning) {
    return is_request(meaning.act) || meaning.act == Act::thank || meaning.act == Act::greet ||
           meaning.act == Act::farewell;
  });
}

}  // namespace

void Listening::step(const Belief& belief, Psyche& psyche) {
  const Tick now = belief.now();
  while (!psyche.said.empty() && now - psyche.said.front().at > remembered) psyche.said.pop_front();
  voices_.watch_lips(belief);
  for (const Heard& heard : sounds_after(belief, last_sound_)) {
    if (heard.what != "speech" && heard.what != "voice") continue;
    if (!heard.words.empty()) take_in(heard, belief, psyche);
    if (heard.level_db < near_talk_db && heard.words.empty()) continue;
    psyche.talker = name_of_speaker(heard, belief, psyche);
    // The user's live voice comes as one short sound after another.
    const Tick lasts = heard.what == "voice" ? ticks_per_second / 2 : murmur_lasts;
    if (heard.level_db >= near_talk_db || psyche.said.back().is_to_her)
      murmur_until_ = heard.words.empty() ? now + lasts : now;
  }
  if (!belief.sounds().empty()) last_sound_ = belief.sounds().back().tick;
  if (belief.self().speaking || now <= murmur_until_) psyche.quiet_from = now + 1;
}

std::string Listening::name_of_speaker(const Heard& heard, const Belief& belief,
                                       const Psyche& psyche) const {
  const Track* speaker = voices_.speaker_of(heard, belief);
  return std::string(speaker != nullptr ? speaker->name
                                        : psyche.lexicon->only_other_than(psyche.name));
}

void Listening::take_in(const Heard& heard, const Belief& belief, Psyche& psyche) {
  Said said{belief.now(), name_of_speaker(heard, belief, psyche), heard.words,
            make_sense_of(heard.words, *psyche.lexicon)};
  const Track* speaker = belief.find(said.speaker);
  const Noun* called = said.sense.addressee;
  said.is_to_her = called != nullptr    ? called->name == psyche.name
                   : speaker != nullptr ? is_addressed_by(*speaker, belief, psyche)
                                        : !said.speaker.empty();
  if (said.is_to_her && !said.speaker.empty() && invites_talk(said.sense))
    psyche.regard(said.speaker).spoke_to_her_at = belief.now();

  if (said.sense.subject != nullptr) psyche.subject = said.sense.subject;
  if (psyche.subject == nullptr) psyche.subject = psyche.lexicon->named(psyche.wanted);
  for (Meaning& meaning : said.sense.meanings) {
    for (Reference* reference : {&meaning.thing, &meaning.place}) {
      if (reference->pronoun == Reference::Pronoun::none) continue;
      reference->nouns = psyche.lexicon->alone(reference->pronoun == Reference::Pronoun::it
                                                   ? psyche.subject
                                                   : psyche.lexicon->named(said.speaker));
    }
    psyche.events.push_back({"understood",
                             std::string(name_of(meaning.act)),
                             {{"by", said.speaker}, {"text", said.text}}});
  }
  psyche.said.push_back(std::move(said));
}

std::optional<Vec3> line_of_sight(const Track& person) {
  for (const Joint part : {joint(left, Limb::eye), joint(right, Limb::eye), Joint::head}) {
    if (const auto seen = person.joint_seen(part, person.sensed_at - ticks_per_second / 4))
      return horizontal(seen->rotation * forward()).normalized();
  }
  return std::nullopt;
}

const Noun* referent_of(const Reference& reference, const Belief& belief) {
  const auto unlikeliness = [&](const Noun* noun) {
    constexpr float unknown_m = 1000;
    constexpr float taken_m = 2000;
    const Track* track = belief.find(noun->name);
    if (track == nullptr) return unknown_m;
    const bool is_loose =
        track->kind == Kind::movable && track->form && !hand_holding(belief, track->name);
    if (is_loose && (support_of(belief, *track) == nullptr || holder_of(belief, *track) != nullptr))
      return taken_m;
    // One that was last seen on the move may be anywhere by now.
    return apart_m(track->position, belief.here()) + 10 * track->sigma_at(belief.now());
  };
  return reference.nouns.empty() ? nullptr
                                 : *std::ranges::min_element(reference.nouns, {}, unlikeliness);
}

}  // namespace umwelt
