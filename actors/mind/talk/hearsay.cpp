#include "actors/mind/talk/hearsay.hpp"

#include <fmt/format.h>

#include "actors/mind/distances.hpp"
#include "actors/mind/manners.hpp"
#include "actors/mind/talk/listening.hpp"

namespace umwelt {
namespace {

constexpr float least_trust = 0.4f;
/// "On the floor" tells her nothing.
constexpr float largest_place_m = 3.5f;
/// A place that is only named is too vague to be ruled out from further off.
constexpr float checking_m = 1.5f;
constexpr float checking_s = 2;
constexpr float beside_m = 0.4f;

Box bounds_of(const Track& landmark) {
  if (landmark.form) return transformed(landmark.form->pose, landmark.form->shape->bounds());
  return grown(Box(landmark.position), landmark.kind == Kind::person ? 0.3f : 0.15f);
}

/// Where she would look first.
Vec3 spot_of(Relation relation, const Track& landmark, const Vec3& here) {
  constexpr float lying_m = 0.04f;
  const Box bounds = bounds_of(landmark);
  Vec3 spot = bounds.center();
  if (relation == Relation::on || relation == Relation::in) {
    spot.y() = bounds.max().y();
    const std::optional<Surface> surface = landmark.surface();
    const auto top =
        surface ? cast({&*surface, 1}, spot + up(), -up(), 1 + bounds.sizes().y()) : std::nullopt;
    return (top ? top->position : spot) + up() * lying_m;
  }
  spot.y() = bounds.min().y() + lying_m;
  if (relation == Relation::under) return spot;
  const Vec3 away = horizontal(spot - here).normalized() * (relation == Relation::behind ? 1 : -1);
  const float edge_m = std::min(bounds.sizes().x() / std::max(std::abs(away.x()), 0.01f),
                                bounds.sizes().z() / std::max(std::abs(away.z()), 0.01f)) /
                       2;
  return spot + away * (edge_m + beside_m);
}

Box region_of(Relation relation, const Track& landmark) {
  const bool is_round_it = relation == Relation::behind || relation == Relation::by;
  return grown(bounds_of(landmark), is_round_it ? 3 * beside_m : beside_m / 2);
}

bool is_sensed_now(const Belief& belief, const Track& track) {
  return is_in_sight(belief, track) ||
         (track.source == Source::touch && belief.now() - track.sensed_at < ticks_per_second);
}

}  // namespace

void Hearsay::step(Belief& belief, Psyche& psyche) {
  for (const Said& said : just_said(psyche, belief.now())) {
    for (const Meaning& meaning : said.sense.meanings) consider(said, meaning, belief, psyche);
  }
  for (auto claim = claims_.begin(); claim != claims_.end();) {
    const bool is_open =
        claim->region ? check(*claim, belief, psyche) : place(*claim, belief, psyche);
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
  const Track* known = belief.find(thing->id);
  if (meaning.act == Act::deny) {
    const Track* landmark = belief.find(referent_of(meaning.place, belief)->name);
    if (known != nullptr && landmark != nullptr && known->kind == Kind::movable &&
        !is_sensed_now(belief, *known) &&
        region_of(meaning.relation, *landmark).contains(known->position)) {
      belief.forget(thing->id);
      std::erase_if(claims_, [&](const Claim& claim) { return claim.thing == thing; });
    }
    return;
  }
  // Their memory is no better than her own, and a fixture is where she saw it.
  if (known != nullptr && (meaning.act == Act::recall || known->kind == Kind::fixture)) return;
  std::erase_if(claims_, [&](const Claim& claim) { return claim.thing == thing; });
  claims_.push_back({thing, meaning.relation, meaning.place, said.speaker,
                     meaning.act == Act::tell && !is_ambiguous});
}

bool Hearsay::place(Claim& claim, Belief& belief, Psyche& psyche) {
  const Track* known = belief.find(claim.thing->id);
  const auto agrees = [&](const Noun* place) {
    const Track* landmark = belief.find(place->name);
    return known != nullptr && landmark != nullptr &&
           region_of(claim.relation, *landmark).contains(known->position);
  };
  if (std::ranges::any_of(claim.place.nouns, agrees)) return false;
  const Track* landmark = belief.find(referent_of(claim.place, belief)->name);
  if (known != nullptr && is_sensed_now(belief, *known)) {
    if (landmark != nullptr) blame(claim, belief.now(), psyche);
    return false;
  }
  if (landmark == nullptr) return true;
  if (landmark->radius_m() > largest_place_m || landmark->id == claim.thing->id) return false;

  claim.region = region_of(claim.relation, *landmark);
  if (known != nullptr && known->source != Source::hearsay) claim.before = *known;
  const Noun* teller = psyche.lexicon->named(claim.teller);
  Track told{.id = claim.thing->id,
             .name = claim.thing->name,
             .kind = claim.thing->kind,
             .alike = claim.thing->alike,
             .sigma_m = horizontal(claim.region->sizes()).norm() / 4,
             .sensed_at = belief.now(),
             .source = Source::hearsay,
             .told_by = teller != nullptr ? std::string_view(teller->name) : std::string_view()};
  told.rest_at(spot_of(claim.relation, *landmark, belief.here()));
  if (claim.relation == Relation::under && landmark->kind == Kind::movable && landmark->form)
    told.covered = {landmark->id, told.position - landmark->position};
  belief.take_word(told);
  psyche.events.push_back(
      {"told", claim.thing->name, {{"by", claim.teller}, {"place", std::string(landmark->name)}}});
  return true;
}

bool Hearsay::check(Claim& claim, Belief& belief, Psyche& psyche) {
  const Track* thing = belief.find(claim.thing->id);
  if (thing == nullptr) return false;
  if (thing->source != Source::hearsay) {
    // What is moving may have been where they said.
    if (claim.region->exteriorDistance(thing->position) > 3 * thing->sigma_m) {
      if (thing->kind == Kind::movable && !thing->course.is_moving())
        blame(claim, belief.now(), psyche);
    } else if (!claim.teller.empty()) {
      Regard& teller = psyche.regard(claim.teller);
      teller.trust = mix(teller.trust, 1, 0.3f);
      teller.warm_by(0.1f);
    }
    return false;
  }
  const Transform eyes = between_eyes(belief.self().pose);
  const Vec3 line = horizontal(thing->position - eyes.position);
  const Track* cover = thing->covered ? belief.find(thing->covered->by) : nullptr;
  const bool is_covered =
      cover != nullptr && (cover->position - thing->position).norm() < cover->radius_m();
  const bool is_looking =
      line.norm() < checking_m && std::abs(thing->position.y() - eyes.position.y()) < 2 &&
      horizontal(eyes.rotation * forward()).normalized().dot(line.normalized()) > 0.7f;
  if (!is_looking || is_covered || claim.looking.tick() < checking_s) return true;
  belief.forget(claim.thing->id);
  if (claim.before) belief.take_word(*claim.before);
  blame(claim, belief.now(), psyche);
  return false;
}

void Hearsay::blame(const Claim& claim, Tick now, Psyche& psyche) {
  if (!claim.is_certain) return;
  const Cause cause{fmt::format("{{}} misled me about the {}", spoken_name(claim.thing->name)),
                    claim.teller};
  psyche.take_offence(cause, 0.7f * psyche.character->standards.honesty, now);
  if (!claim.teller.empty()) psyche.regard(claim.teller).trust *= 0.45f;
}

}  // namespace umwelt
