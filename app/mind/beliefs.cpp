#include <fmt/format.h>

#include "app/mind/palette.hpp"
#include "app/mind/subject.hpp"

namespace umwelt {
namespace {

/// In a crowd, only the mistakes and the nearest are drawn in full.
constexpr std::size_t most_ghosts = 24;
constexpr std::size_t most_labels = 10;
constexpr std::size_t most_unknowns = 3;
/// For this long after a glimpse, something counts as being in sight.
constexpr float in_sight_s = 0.7f;

/// One belief, beside the truth.
struct Claim {
  const Track* track;
  std::optional<Vec3> truth;  ///< None if it is gone.
  bool mistaken;
};

bool is_in_sight(const Track& track, const Subject& subject) {
  return track.source != Source::prior && track.source != Source::hearsay &&
         subject.seconds_since(track.sensed_at) < in_sight_s;
}

/// How far out a belief may be before it is a mistake. Her reaction makes her lag behind what
/// moves, and a few pixels only say where part of something is.
float leeway_m(const Track& track, const Subject& subject) {
  const float lag_m = 0.3f * track.velocity_mps.norm();
  const bool evident = is_in_sight(track, subject) && track.alike == nullptr;
  if (track.kind == Kind::person || evident || !track.form) return 0.55f + lag_m;
  return 0.13f + lag_m + std::min(2 * track.sigma_at(subject.belief.now()), 0.2f);
}

Claim judge(const Track& track, const Subject& subject) {
  Claim claim{&track, std::nullopt, false};
  if (subject.inside) return claim;
  bool reshaped = false;
  if (const ThingState* thing = subject.world.thing(track.id)) {
    claim.truth = thing->centre();
    reshaped = track.form && track.form->shape != thing->thing->shape;
  } else if (const PersonState* person = subject.world.person(track.id)) {
    claim.truth = person->ground.position;
  }
  claim.mistaken =
      !claim.truth || reshaped || (*claim.truth - track.position).norm() > leeway_m(track, subject);
  return claim;
}

/// The mistakes first, then things before people, and the near before the far.
std::vector<Claim> claims_of(const Subject& subject) {
  std::vector<Claim> claims;
  for (const auto& [id, track] : subject.belief.tracks()) {
    const Claim claim = judge(track, subject);
    if (track.kind != Kind::fixture || (claim.mistaken && track.form)) claims.push_back(claim);
  }
  std::ranges::stable_sort(claims, {}, [&](const Claim& claim) {
    return std::tuple(!claim.mistaken, claim.track->kind == Kind::person,
                      (claim.track->position - subject.belief.here()).squaredNorm());
  });
  return claims;
}

/// How she comes to believe it, and how sure she is.
std::string grounds(const Track& track, const Subject& subject) {
  const bool felt = track.source == Source::touch;
  if (is_in_sight(track, subject)) return "";
  if (track.source == Source::hearsay)
    return fmt::format("told by {}", track.told_by.empty() ? "someone" : track.told_by);
  std::string words = track.source == Source::prior
                          ? "known from the start"
                          : fmt::format("last {} {:.0f} s ago", felt ? "felt" : "seen",
                                        subject.seconds_since(track.sensed_at));
  if (const Track* cover = track.covered ? subject.belief.find(track.covered->by) : nullptr) {
    words = fmt::format("hidden by {}, {}", cover->name, words);
  }
  const float sigma_m = track.sigma_at(subject.belief.now());
  return sigma_m < 0.05f ? words : fmt::format("{}, ±{:.1f} m", words, sigma_m);
}

/// Level, and in dashes if `share` of it is less than 1.
void draw_ring(Diagram& diagram, const Vec3& centre, float radius_m, const Ink& ink, float share) {
  constexpr int pieces = 40;
  const auto at = [&](float piece) -> Vec3 {
    return centre + heading(2 * pi * piece / pieces) * radius_m;
  };
  for (int i = 0; i < pieces; ++i) {
    const auto piece = static_cast<float>(i);
    diagram.lines.push_back({at(piece), at(piece + share), ink, 2});
  }
}

/// A dashed arch, with an arrowhead at `to`.
void draw_tie(Diagram& diagram, const Vec3& from, const Vec3& to, const Ink& ink, float rise) {
  const float length_m = (to - from).norm();
  const auto at = [&](float t) -> Vec3 {
    return mix(from, to, t) + up() * (std::min(rise * length_m, 0.55f) * 4 * t * (1 - t));
  };
  const int dashes = std::clamp(static_cast<int>(length_m / 0.11f), 6, 60);
  const float step = 0.94f / static_cast<float>(dashes);
  for (int i = 0; i < dashes; ++i) {
    const float t = 0.03f + step * static_cast<float>(i);
    diagram.lines.push_back({at(t), at(t + 0.65f * step), ink, 3});
    if (rise > 0) diagram.kept_clear.push_back({at(t)});
  }
  const Vec3 tip = at(0.97f);
  const Vec3 sight = tip - diagram.reader.head.position;
  const Vec3 across = (tip - at(0.9f)).cross(sight).normalized();
  const Vec3 back = across.cross(sight).normalized();
  const float barb_m = 11 * diagram.reader.point_tan * sight.norm();
  for (const float side : {-0.55f, 0.55f}) {
    diagram.lines.push_back({tip, tip + (back + across * side) * barb_m, ink, 3});
  }
}

/// It makes even a small thing far off easy to find.
void draw_halo(Diagram& diagram, const Sphere& round, const Ink& ink) {
  constexpr float least_pt = 14;
  diagram.dots.push_back({round.centre, ink.faded(0.16f), round.radius_m, least_pt});
  diagram.dots.push_back({round.centre, ink, round.radius_m, least_pt, 2.4f});
}

void draw_ghost(const Track& thing, const Vec3& place, const Ink& ink, Diagram& diagram) {
  if (!thing.form) {
    diagram.dots.push_back({place, ink.faded(0.6f), 0.02f, 3});
    return;
  }
  const Transform pose = Transform{place - thing.position} * thing.form->pose;
  diagram.ghosts.push_back({{{thing.form->shape, pose}}, ink});
}

void draw_thing(const Claim& claim, const Subject& subject, Diagram& diagram) {
  const Track& track = *claim.track;
  const Ink ink = claim.mistaken ? palette::mistake() : palette::belief();
  const bool plain = !claim.mistaken && is_in_sight(track, subject);
  draw_ghost(track, track.position, ink.faded(plain && !subject.inside ? 0.3f : 0.9f), diagram);
  if (plain || track.kind == Kind::fixture) return;
  const float doubt_m = 2 * track.sigma_at(subject.belief.now());
  draw_halo(diagram, {track.position, track.radius_m() + doubt_m}, ink);
}

void draw_person(const Claim& claim, const Subject& subject, Mannequins& mannequins,
                 Diagram& diagram) {
  const Track& track = *claim.track;
  const Ink ink = claim.mistaken ? palette::mistake() : palette::belief();
  const Vec3 ground = track.position + up() * 0.02f;
  draw_ring(diagram, ground, track.radius_m() + 0.05f, ink, 1);
  const float sigma_m = track.sigma_at(subject.belief.now());
  if (sigma_m > 0.3f) draw_ring(diagram, ground, track.radius_m() + sigma_m, ink.faded(0.7f), 0.5f);

  // A ghost over someone who is just where she thinks would only hide them.
  const float apart_m = claim.truth ? (*claim.truth - track.position).norm() : 1;
  const float from_reader_m = horizontal(track.position - diagram.reader.head.position).norm();
  const float opacity = smoothstep(0.25f, 0.55f, apart_m) * smoothstep(0.4f, 0.9f, from_reader_m);
  const PersonState* state = subject.world.person(track.id);
  if (opacity <= 0 || state == nullptr) return;
  const Person& person = *state->person;
  diagram.ghosts.push_back(mannequins.posed(person, remembered_pose(track, person.skeleton),
                                            ink.faded(opacity * (subject.inside ? 0.85f : 0.7f))));
}

void explain(const Claim& claim, const Subject& subject, Diagram& diagram) {
  const Track& track = *claim.track;
  const bool is_person = track.kind == Kind::person;
  if (track.id == diagram.reader.person && !claim.mistaken) return;
  Label label{track.position + up() * (is_person ? 1.65f : 0), std::string(track.name),
              grounds(track, subject), palette::belief(),
              is_person ? 0.14f : std::min(track.radius_m(), 0.3f)};
  if (claim.mistaken) {
    label.title = fmt::format("{} thinks {} is here", subject.name(), track.name);
    label.ink = palette::mistake();
    label.loud = !is_person;
    if (!claim.truth) label.title += ", but it is gone";
  }
  diagram.labels.push_back(label);
  if (!claim.mistaken || !claim.truth) return;

  const Vec3 lift = up() * (is_person ? 0.02f : 0);
  draw_tie(diagram, track.position + lift, *claim.truth + lift, label.ink, is_person ? 0 : 0.22f);
  if (is_person) return;
  if (const ThingState* thing = subject.world.thing(track.id)) {
    diagram.ghosts.push_back({{{thing->thing->shape, thing->pose}}, palette::truth().faded(0.6f)});
  }
  draw_halo(diagram, {*claim.truth, label.clear_m}, palette::truth());
  diagram.labels.push_back({*claim.truth, fmt::format("{} is really here", track.name), "",
                            palette::truth(), label.clear_m});
}

/// Where she thinks that people who missed its move still think that a thing is.
void draw_missed_changes(const Track& thing, const Subject& subject, Diagram& diagram) {
  const Onlookers& onlookers = subject.belief.onlookers();
  for (const auto& [id, person] : subject.belief.tracks()) {
    const std::optional<Vec3> place = onlookers.belief_of(id, thing.id);
    if (!place || !onlookers.missed_change(id, thing.id)) continue;
    draw_ghost(thing, *place, palette::others().faded(0.9f), diagram);
    draw_halo(diagram, {*place, thing.radius_m()}, palette::others());
    draw_tie(diagram, *place, thing.position, palette::others(), 0.22f);
    diagram.labels.push_back(
        {*place, fmt::format("{} still thinks {} is here", person.name, thing.name),
         fmt::format("so {} believes", subject.name()), palette::others(), thing.radius_m()});
  }
}

void draw_losses(const Subject& subject, Diagram& diagram) {
  for (const ThingState& state : subject.world.things) {
    const Thing& thing = *state.thing;
    if (!thing.movable() || subject.belief.find(thing.id) != nullptr) continue;
    if (const std::optional<Vec3> place = subject.belief.lost_at(thing.name)) {
      diagram.dots.push_back({*place, palette::aside(), 0.05f, 8, 1.5f});
      diagram.labels.push_back({*place,
                                fmt::format("{} found no {} here", subject.name(), thing.name), "",
                                palette::text(), 0.05f});
    }
  }
}

/// The nearest of the people and movable things of which she has no idea.
void draw_unknowns(const Subject& subject, Diagram& diagram) {
  std::vector<Label> labels;
  const auto note = [&](EntityId id, const Vec3& place, float radius_m) {
    if (subject.belief.find(id) != nullptr || id == diagram.reader.person) return;
    labels.push_back({place, subject.world.name_of(id), "unknown to " + subject.name(),
                      palette::truth(), radius_m});
  };
  for (const ThingState& state : subject.world.things) {
    if (state.thing->movable()) note(state.thing->id, state.centre(), 0.06f);
  }
  for (const PersonState& state : subject.world.people) {
    if (&state != &subject.self) note(state.person->id, between_eyes(state.pose).position, 0.15f);
  }
  std::ranges::stable_sort(labels, {}, [&](const Label& label) {
    return (label.anchor - subject.belief.here()).squaredNorm();
  });
  labels.resize(std::min(labels.size(), most_unknowns));
  std::ranges::move(labels, std::back_inserter(diagram.labels));
}

}  // namespace

void draw_beliefs(const Subject& subject, Mannequins& mannequins, Diagram& diagram) {
  std::vector<Claim> claims = claims_of(subject);
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const Track& track = *claims[i].track;
    if (i < most_labels && track.kind == Kind::movable)
      draw_missed_changes(track, subject, diagram);
    if (i < most_labels) explain(claims[i], subject, diagram);
    if (i >= most_ghosts) diagram.dots.push_back({track.position, palette::belief(), 0, 3});
  }
  draw_losses(subject, diagram);
  if (!subject.inside) draw_unknowns(subject, diagram);

  claims.resize(std::min(claims.size(), most_ghosts));
  std::ranges::stable_sort(claims, {}, [](const Claim& claim) { return claim.track->radius_m(); });
  for (const Claim& claim : claims) {
    if (claim.track->kind == Kind::person) {
      draw_person(claim, subject, mannequins, diagram);
    } else {
      draw_thing(claim, subject, diagram);
    }
  }
}

}  // namespace umwelt
