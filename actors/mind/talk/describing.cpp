#include "actors/mind/talk/describing.hpp"

#include <fmt/format.h>

#include "actors/mind/hands/holding.hpp"
#include "actors/mind/hands/offer.hpp"
#include "actors/mind/manners.hpp"
#include "perception/memory/covers.hpp"

namespace umwelt {
namespace {

/// Anything larger is a floor or a wall, and no help in finding something.
constexpr float largest_landmark_m = 2;

std::string capitalised(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
  return words;
}

std::string words_for_person(std::string_view name, std::string_view listener) {
  if (name == listener) return "you";
  // The members of a crowd have only numbers.
  const bool is_nameless = name.empty() || name == "user" || name.find('.') != std::string::npos;
  return is_nameless ? "someone" : capitalised(spoken_name(name));
}

/// "on the table", by whatever else she knows round the point.
std::string place_words(const Vec3& point, std::string_view name, const Belief& belief) {
  constexpr float resting_m = 0.3f;
  const auto words = [](Relation relation, const Track& landmark) {
    return fmt::format("{} the {}", relation_words[static_cast<std::size_t>(relation)],
                       spoken_name(landmark.name));
  };
  std::string best = "over there";
  float least = 2.5f;
  for (const auto& [id, landmark] : belief.tracks()) {
    if (!landmark.form || landmark.name == name || landmark.radius_m() > largest_landmark_m)
      continue;
    const std::array surface{*landmark.surface()};
    const float away_m = landmark.form->shape->bounds().exteriorDistance(
        Vec3(landmark.form->pose.inverse() * point));
    const bool is_below = away_m < resting_m && cast(surface, point, -up(), resting_m);
    const bool is_above = away_m == 0 && cast(surface, point, up(), 1);
    // The closest relation wins, and a fixture is a surer landmark than what can be moved.
    auto [unfitness, relation] =
        std::pair(1 + away_m + (landmark.kind == Kind::fixture ? 0.0f : 1.0f), Relation::by);
    if (away_m == 0 && walls_in(landmark, point)) {
      std::tie(unfitness, relation) = std::pair(0.0f, is_below ? Relation::in : Relation::under);
    } else if (is_below || is_above) {
      std::tie(unfitness, relation) =
          std::pair(is_below ? 0.3f + away_m : 0.7f, is_below ? Relation::on : Relation::under);
    }
    if (unfitness >= least) continue;
    least = unfitness;
    best = words(relation, landmark);
  }
  return best;
}

}  // namespace

std::string words_for(std::string_view name, const Me& me, std::string_view listener) {
  const Track* track = me.belief.find(name);
  const bool is_person = me.is_person(name) || (track != nullptr && track->kind == Kind::person);
  return is_person ? words_for_person(name, listener) : "the " + spoken_name(name);
}

std::string by_name(std::string_view words, const Me& me, std::string_view person, char stop) {
  if (person.empty() || person == "user" || !me.psyche->regard(person).is_acquainted)
    return fmt::format("{}{}", words, stop);
  return fmt::format("{}, {}{}", words, words_for_person(person, {}), stop);
}

std::string as_sentence(std::string words) { return capitalised(std::move(words)) + '.'; }

std::string whereabouts_of(std::string_view name, const Me& me, std::string_view listener,
                           bool is_subject) {
  const Belief& belief = me.belief;
  if (name == me.psyche->name) return "I am here.";
  if (name == listener) return "You are right there.";
  const std::string it = is_subject && !me.is_person(name) ? "it" : words_for(name, me, listener);
  const Track* track = belief.find(name);
  if (track == nullptr) {
    const std::optional<Vec3> lost_at = belief.lost_at(name);
    if (!lost_at) return fmt::format("I have not seen {}.", it);
    return as_sentence(
        fmt::format("{} was {}, but has gone", it, place_words(*lost_at, name, belief)));
  }
  if (hand_holding(belief, name)) return fmt::format("I have {} here.", it);
  if (const Track* holder = holder_of(belief, *track)) {
    return as_sentence(fmt::format("{} {} {}", words_for_person(holder->name, listener),
                                   holder->name == listener ? "have" : "has", it));
  }
  const std::string place = place_words(track->position, name, belief);
  if (track->source == Source::hearsay) {
    return as_sentence(
        fmt::format("{} told me {} is {}", words_for_person(track->told_by, listener), it, place));
  }
  if (is_in_sight(belief, *track) || track->kind == Kind::fixture)
    return as_sentence(fmt::format("{} is {}", it, place));
  return fmt::format("I last saw {} {}.", it, place);
}

std::string words_for(const Cause& cause, std::string_view listener) {
  std::string words = cause.words;
  if (const std::size_t slot = words.find("{}"); slot != std::string::npos)
    words.replace(slot, 2, words_for_person(cause.person, listener));
  return words;
}

std::string how_she_feels(const Psyche& psyche, std::string_view listener) {
  constexpr std::array<std::string_view, emotion_count> moods{
      "happy",        "upset", "hopeful",  "frightened", "pleased",
      "disappointed", "angry", "offended", "charmed"};
  const std::optional<Emotion> emotion = psyche.feelings.strongest();
  if (!emotion) return "I am fine, thank you.";
  return fmt::format("I am {}, because {}.", moods[static_cast<std::size_t>(*emotion)],
                     words_for(psyche.feelings.cause(*emotion), listener));
}

std::string what_she_is_doing(std::string_view reason, const Me& me, std::string_view listener) {
  reason = reason.substr(reason.rfind(": ") == std::string_view::npos ? 0 : reason.rfind(": ") + 2);
  if (!reason.substr(0, reason.find(' ')).ends_with("ing") || reason.starts_with("nothing"))
    return "I have nothing to do just now.";
  std::string words = "I am";
  while (!reason.empty()) {
    const std::string_view word = reason.substr(0, reason.find(' '));
    reason.remove_prefix(std::min(word.size() + 1, reason.size()));
    if (word.starts_with('(')) return words + " that spot.";
    words += ' ';
    const bool is_a_name =
        me.psyche->lexicon->named(word) != nullptr || me.belief.find(word) != nullptr;
    words += is_a_name ? words_for(word, me, listener) : std::string(word == "her" ? "my" : word);
  }
  return words + '.';
}

}  // namespace umwelt
