#include "actors/mind/talk/hearsay.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/listening.hpp"
#include "actors/mind/talk/places.hpp"

namespace umwelt {
namespace {

constexpr float least_trust = 0.4f;
/// A place that is only named is too vague to be ruled out from further off.
constexpr float checking_m = 1.5f;
constexpr float checking_s = 2;
/// Standing this long, and no wiser, she takes the place to be beyond her.
constexpr float at_a_loss_s = 6;
constexpr float vague_m = 0.4f;

bool is_sensed_now(const Belief& belief, const Track& track) {
  return is_in_sight(belief, track) ||
         (track.source == Source::touch && belief.now() - track.sensed_at < ticks_per_second);
}

bool is_looking_at(const Vec3& point, const Belief& belief) {
  const Transform eyes = between_eyes(belief.self().pose);
  const Vec3 line = horizontal(point - eyes.position);
  return line.norm() < checking_m && std::abs(point.y() - eyes.position.y()) < 2 &&
         horizontal(eyes.rotation * forward()).normalized().dot(line.normalized()) > 0.7f &&
         has_clear_line_to(belief, point);
}

}  // namespace

void Hearsay::step(Belief& belief, Psyche& psyche) {
  for (const Said& said : just_said(psyche, belief.now())) {
    for (const Meaning& meaning : said.sense.meanings) consider(said, meaning, belief, psyche);
  }
  for (auto claim = claims_.begin(); claim != claims_.end();) {
    const bool is_open =
        claim->spots.empty() ? claim->take_up(belief, psyche) : claim->check(belief, psyche);
    claim = is_open ? std::next(claim) : claims_.erase(claim);
  }
}

void Hearsay::consider(const Said& said, const Meaning& meaning, Belief& belief, Psyche& psyche) {
  if (meaning.act != Act::tell && meaning.act != Act::recall && meaning.act != Act::deny) return;
  const auto sought = std::ranges::find(meaning.thing.nouns, psyche.wanted, &Noun::name);
  const Noun* thing =
      sought != meaning.thing.nouns.end() ? *sought : referent_of(meaning.thing, belief);
  if (thing == nullptr || thing->name == psyche.name || meaning.place.nouns.empty()) return;
  // Which of several they mean she cannot tell, so it is news only if she knows of none.
  const bool is_ambiguous = meaning.thing.nouns.size() > 1;
  if (is_ambiguous && belief.find(thing->id) != nullptr) return;
  if (psyche.trust_in(said.speaker) < least_trust) {
    if (said.is_to_her)
      psyche.reply("I do not believe you.", said.speaker, belief.now(), HeadSign::shake);
    return;
  }
  Claim claim{thing, meaning.relation, meaning.place, said.speaker,
              meaning.act == Act::tell && !is_ambiguous};
  const Track* known = belief.find(thing->id);
  if (meaning.act == Act::deny) {
    if (known == nullptr || known->kind != Kind::movable || is_sensed_now(belief, *known) ||
        !claim.allows(known->position, belief))
      return;
    if (known->source != Source::hearsay) belief.forget(thing->id);
    return drop_claim_about(thing, belief);
  }
  // Their memory is no better than her own, and a fixture is where she saw it.
  if (known != nullptr && (meaning.act == Act::recall || known->kind == Kind::fixture)) return;
  drop_claim_about(thing, belief);
  claims_.push_back(std::move(claim));
}

void Hearsay::drop_claim_about(const Noun* thing, Belief& belief) {
  const auto claim = std::ranges::find(claims_, thing, &Claim::thing);
  if (claim == claims_.end()) return;
  claim->withdraw(belief);
  claims_.erase(claim);
}

bool Hearsay::Claim::allows(const Vec3& point, const Belief& belief) const {
  return std::ranges::any_of(place.nouns, [&](const Noun* noun) {
    const Track* landmark = belief.find(noun->id);
    return landmark != nullptr && lies(point, relation, *landmark);
  });
}

bool Hearsay::Claim::take_up(Belief& belief, Psyche& psyche) {
  const Track* known = belief.find(thing->id);
  if (known != nullptr && allows(known->position, belief)) return false;
  if (known != nullptr && is_sensed_now(belief, *known)) {
    blame(belief, psyche);
    return false;
  }
  bool knows_the_place = false;
  for (const Noun* noun : place.nouns) {
    const Track* landmark = belief.find(noun->id);
    if (landmark == nullptr) continue;
    knows_the_place = true;
    if (noun == thing) continue;
    for (const Vec3& point : spots_of(relation, *landmark, belief))
      spots.push_back({point, noun->id});
  }
  if (spots.empty()) return !knows_the_place;

  if (known != nullptr) before = *known;
  believe_nearest_spot(belief, psyche);
  const std::string landmark(belief.find(spots.front().landmark)->name);
  psyche.events.push_back({"told", thing->name, {{"by", teller}, {"place", landmark}}});
  return true;
}

void Hearsay::Claim::believe_nearest_spot(Belief& belief, const Psyche& psyche) {
  std::ranges::iter_swap(spots.begin(), std::ranges::min_element(spots, {}, [&](const Spot& spot) {
                           return (spot.point - belief.here()).norm();
                         }));
  const Noun* told_by = psyche.lexicon->named(teller);
  Track told{.id = thing->id,
             .name = thing->name,
             .kind = thing->kind,
             .alike = thing->alike,
             .sigma_m = vague_m * std::sqrt(static_cast<float>(spots.size())),
             .sensed_at = belief.now(),
             .source = Source::hearsay,
             .told_by = told_by != nullptr ? std::string_view(told_by->name) : std::string_view()};
  told.rest_at(spots.front().point);
  const Track* cover = relation == Relation::under ? belief.find(spots.front().landmark) : nullptr;
  if (cover != nullptr && cover->kind == Kind::movable && cover->form)
    told.covered = {cover->id, told.position - cover->position};
  belief.take_word(told);
}

bool Hearsay::Claim::check(Belief& belief, Psyche& psyche) {
  const Track* track = belief.find(thing->id);
  if (track == nullptr) return false;
  if (track->source != Source::hearsay) {
    if (allows(track->position, belief)) {
      if (teller.empty()) return false;
      Regard& regard = psyche.regard(teller);
      regard.trust = mix(regard.trust, 1, 0.3f);
      regard.warm_by(0.1f);
    } else if (track->kind == Kind::movable && !track->course.is_moving()) {
      // What is moving may have been where they said, and a glimpse may be well out.
      if (!track->form) return true;
      blame(belief, psyche);
    }
    return false;
  }
  const Track* cover = track->covered ? belief.find(track->covered->by) : nullptr;
  if (cover != nullptr && (cover->position - track->position).norm() < cover->radius_m())
    return true;
  bool has_moved_on = false;
  for (auto spot = spots.begin(); spot != spots.end();) {
    const bool is_out = is_looking_at(spot->point, belief) && spot->looked_at.tick() >= checking_s;
    has_moved_on = has_moved_on || (is_out && spot == spots.begin());
    spot = is_out ? spots.erase(spot) : std::next(spot);
  }
  if (has_moved_on) standing.restart();
  if (spots.empty() || is_at_a_loss(belief, psyche)) {
    withdraw(belief);
    if (spots.empty()) blame(belief, psyche);
    return false;
  }
  if (has_moved_on) believe_nearest_spot(belief, psyche);
  return true;
}

bool Hearsay::Claim::is_at_a_loss(const Belief& belief, const Psyche& psyche) {
  if (!psyche.wants(thing->name, belief.now()) || apart_m(stands_at, belief.here()) > 0.5f) {
    stands_at = belief.here();
    standing.restart();
  }
  return standing.tick() > at_a_loss_s;
}

void Hearsay::Claim::withdraw(Belief& belief) const {
  const Track* track = belief.find(thing->id);
  if (track == nullptr || track->source != Source::hearsay) return;
  belief.forget(thing->id);
  if (before) belief.take_word(*before);
}

void Hearsay::Claim::blame(const Belief& belief, Psyche& psyche) const {
  // They may have meant another of that name, which she has yet to come across.
  const auto is_unknown = [&](const Noun* noun) { return belief.find(noun->id) == nullptr; };
  if (!is_certain || std::ranges::any_of(place.nouns, is_unknown)) return;
  const Cause cause{fmt::format("{{}} misled me about the {}", spoken_name(thing->name)), teller};
  psyche.take_offence(cause, 0.7f * psyche.character->standards.honesty, belief.now());
  if (!teller.empty()) psyche.regard(teller).trust *= 0.45f;
}

}  // namespace umwelt
