#include "perception/memory/onlookers.hpp"

#include <utility>

#include "core/member_ids.hpp"
#include "perception/memory/in_view.hpp"
#include "perception/memory/octree.hpp"

namespace umwelt {
namespace {

constexpr float half_field_rad = radians(55);
constexpr float sight_m = 8;
/// She can mind this many people in a glance, and takes the others in turn.
constexpr int people_a_glance = 2;
/// A thing that has gone this far is somewhere else.
constexpr float elsewhere_m = 0.4f;
constexpr float same_place_m = 0.1f;
/// Someone that she looks away from is taken to stay as they were for this long.
constexpr Tick in_mind = Tick{2} * ticks_per_second;
constexpr Tick out_of_sight = ticks_per_second;
constexpr Tick time_to_notice = ticks_per_second * 3 / 2;

std::optional<Transform> face_in_mind(const Track& person, Tick seen_at) {
  return person.face_seen(seen_at - in_mind);
}

/// From where she only supposes a thing to have gone, she infers nothing about others.
bool is_guessed(const Track& thing, Tick now) { return thing.sigma_at(now) > 1.5f * same_place_m; }

bool has_line_to(const Vec3& eye, const Vec3& place, const Octree& space) {
  const Vec3 way = place - eye;
  // The cells round the thing hold whatever it lies on.
  const Vec3 above = place + (up() - way.normalized()) * space.cell_m();
  return way.norm() < sight_m && line_is_open(space, eye, above);
}

bool shows_to(const Transform& face, const Vec3& place, const Octree& space) {
  // The eyes can turn from where the face points, most of all downward to what the hands do.
  return std::abs(yaw_of(face.inverse() * place)) < half_field_rad &&
         has_line_to(face.position, place, space);
}

/// Even what cannot be seen where it lies was put there from above.
bool could_see_it_put(const Track& person, const Vec3& place, const Octree& space) {
  return has_line_to(person.position + up() * 1.55f, place + up() * 0.25f, space);
}

/// What moves about within someone's reach is taken to be in their hands, wherever they look.
bool is_within_reach(const Track& person, const Vec3& place) {
  return horizontal(place - person.position).norm() < 0.9f;
}

}  // namespace

void Onlookers::watch(const Tracks& tracks, const Octree& space, Tick seen_at, Tick now) {
  news_.clear();
  news_at_ = now;
  const auto people = tracks.people();
  auto next = std::ranges::upper_bound(people, last_watched_, {}, &Track::id);
  int watched = 0;
  for (std::size_t left = people.size(); left > 0 && watched < people_a_glance; --left, ++next) {
    if (next == people.end()) next = people.begin();
    const Track& person = *next;
    if (is_member(person.id) || !face_in_mind(person, seen_at)) continue;
    note_what_shows(person, tracks, space, seen_at);
    last_watched_ = person.id;
    ++watched;
  }
  note_changes(tracks, space, seen_at);
}

void Onlookers::note_what_shows(const Track& person, const Tracks& tracks, const Octree& space,
                                Tick seen_at) {
  const Transform face = *face_in_mind(person, seen_at);
  for (const Track& thing : tracks.movables()) {
    if (thing.covered || is_guessed(thing, seen_at)) continue;
    const auto known = glimpses_.find({person.id, thing.id});
    if (known != glimpses_.end() &&
        (known->second.position - thing.position).norm() < same_place_m) {
      known->second.outdated = false;
    } else if (thing.course.is_moving() && shows_to(face, thing.position, space)) {
      glimpses_.erase(
          {person.id, thing.id});  // They know that it is on its way, and may guess where.
    } else if (shows_to(face, thing.position, space)) {
      glimpses_[{person.id, thing.id}] = {person.name, thing.position, thing.sensed_at, seen_at};
    } else if (known != glimpses_.end() && known->second.outdated &&
               shows_to(face, known->second.position, space)) {
      glimpses_.erase(known);  // They have seen that it is gone.
    }
  }
}

void Onlookers::note_changes(const Tracks& tracks, const Octree& space, Tick seen_at) {
  for (auto& [key, glimpse] : glimpses_) {
    const Track* found = tracks.find(key.second);
    if (found == nullptr || glimpse.outdated) continue;
    const Track& thing = *found;
    if (is_guessed(thing, seen_at)) continue;
    const bool in_motion =
        thing.course.is_moving() || (thing.source == Source::touch && thing.sensed_at >= seen_at);
    const bool found_again =
        thing.sensed_at - std::exchange(glimpse.sensed_at, thing.sensed_at) > out_of_sight;
    // Unless she watched both it and them as it moved, she knows only where they stood.
    const Track* person = tracks.find(key.first);
    if (person != nullptr && (found_again || !face_in_mind(*person, seen_at)) &&
        (thing.position - glimpse.position).norm() > elsewhere_m &&
        could_see_it_put(*person, thing.position, space)) {
      glimpse.position = thing.position;
    }
    if (person != nullptr && is_within_reach(*person, glimpse.position) &&
        is_within_reach(*person, thing.position)) {
      glimpse.position = thing.position;
    }
    if (in_motion || (thing.position - glimpse.position).norm() < elsewhere_m)
      glimpse.agreed_at = seen_at;
    if (seen_at - glimpse.agreed_at < time_to_notice) continue;
    glimpse.outdated = true;
    news_.push_back({glimpse.person, thing.name, glimpse.position});
  }
}

std::optional<Vec3> Onlookers::belief_of(EntityId person, EntityId thing) const {
  const auto found = glimpses_.find({person, thing});
  return found == glimpses_.end() ? std::nullopt : std::optional(found->second.position);
}

bool Onlookers::missed_change(EntityId person, EntityId thing) const {
  const auto found = glimpses_.find({person, thing});
  return found != glimpses_.end() && found->second.outdated;
}

std::span<const MissedChange> Onlookers::news(Tick now) const {
  return std::span(news_).first(now == news_at_ ? news_.size() : 0);
}

}  // namespace umwelt
