#include "perception/memory/belief.hpp"

#include "perception/memory/in_view.hpp"

namespace umwelt {
namespace {

/// Something hollow or thin can slip between the pixels of a glance or two.
constexpr int misses_when_gone = 4;

}  // namespace

void Belief::know(EntityId id, std::string_view name, Kind kind, const Recognition& form) {
  tracks_[id] = {.id = id,
                 .name = name,
                 .kind = kind,
                 .position = form.centre(),
                 .sigma_m = 0.002f,
                 .sensed_at = now_,
                 .source = Source::prior,
                 .form = form,
                 .recognised_at = now_};
  if (kind == Kind::fixture) space_.add_surface(form.shape->mesh(), form.pose, id);
}

void Belief::feel(const Feeling& feeling, Tick now) {
  now_ = now;
  self_ = feeling;
  while (!sounds_.empty() && now - sounds_.front().tick > ticks_in(10)) sounds_.pop_front();
  for (const Side side : sides) {
    std::optional<Holding>& holding = holding_[side];
    const auto found = tracks_.find(feeling.hands[side].held);
    if (found == tracks_.end() || !found->second.form) {
      holding.reset();
      continue;
    }
    Track& track = found->second;
    if (!holding || holding->thing != track.id) {
      holding = {track.id, wrist(side).inverse() * track.form->pose};
    }
    track.form->pose = wrist(side) * holding->wrist_from_thing;
    track.velocity_mps = (track.form->centre() - track.position) / tick_s;
    track.position = track.form->centre();
    track.sigma_m = 0.005f;
    track.sensed_at = now;
    track.source = Source::touch;
  }
}

void Belief::see(Glance& glance) {
  std::swap(glance_, glance);
  transient_.clear();
  for (const Sighting& sighting : glance_.sightings) {
    note(sighting, glance_.tick);
    if (sighting.kind != Kind::fixture) transient_.push_back(sighting.id);
  }
  for (auto& [id, track] : tracks_) {
    if (track.sensed_at >= glance_.tick) continue;
    const Sphere place = track.substance();
    if (would_show(glance_.wide, place) || would_show(glance_.fovea, place)) ++track.misses;
  }
  std::erase_if(tracks_, [](const auto& entry) { return entry.second.misses >= misses_when_gone; });
  space_.fuse(glance_, transient_);
}

void Belief::hear(const Heard& heard) { sounds_.push_back(heard); }

void Belief::note(const Sighting& sighting, Tick seen_at) {
  const auto found = tracks_.find(sighting.id);
  if (found == tracks_.end()) {
    tracks_.emplace(sighting.id, start_track(sighting, seen_at, here().y()));
  } else if (seen_at > found->second.sensed_at) {  // Touch is quicker, and may know better.
    update_track(found->second, sighting, seen_at, here().y());
  }
}

const Track* Belief::find(EntityId id) const {
  const auto found = tracks_.find(id);
  return found == tracks_.end() ? nullptr : &found->second;
}

const Track* Belief::find(std::string_view name) const {
  for (const auto& [id, track] : tracks_) {
    if (track.name == name) return &track;
  }
  return nullptr;
}

}  // namespace umwelt
