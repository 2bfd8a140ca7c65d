#include "perception/memory/tracks.hpp"

#include <algorithm>

namespace umwelt {

std::size_t Tracks::place_of(EntityId id) const {
  return std::ranges::lower_bound(slots_, id, {}, &Slot::id) - slots_.begin();
}

Track* Tracks::with_id(EntityId id) const {
  const std::size_t i = place_of(id);
  return i < slots_.size() && slots_[i].id == id ? &slots_[i].entry->second : nullptr;
}

const Track* Tracks::find(std::string_view name) const {
  const auto found = std::ranges::find(slots_, name, &Slot::name);
  return found == slots_.end() ? nullptr : &found->entry->second;
}

Track& Tracks::put(Track track) {
  erase(track.id);  // Its entry is then the next to be used, so it stays where it was.
  if (spare_.empty()) spare_.push_back(std::make_unique<Entry>());
  *spare_.back() = {track.id, std::move(track)};
  Track& added = spare_.back()->second;
  slots_.insert(std::ranges::lower_bound(slots_, added.id, {}, &Slot::id),
                {added.id, added.name, std::move(spare_.back())});
  spare_.pop_back();
  std::vector<Track*>& kin = by_kind_[static_cast<std::size_t>(added.kind)];
  kin.insert(std::ranges::lower_bound(kin, added.id, {}, &Track::id), &added);
  return added;
}

void Tracks::erase(EntityId id) {
  const auto slot = std::ranges::lower_bound(slots_, id, {}, &Slot::id);
  if (slot == slots_.end() || slot->id != id) return;
  Track& track = slot->entry->second;
  std::erase(by_kind_[static_cast<std::size_t>(track.kind)], &track);
  track.form.reset();
  spare_.push_back(std::move(slot->entry));
  slots_.erase(slot);
}

}  // namespace umwelt
