#pragma once
#include <span>

#include "core/pooled.hpp"
#include "perception/memory/tracks.hpp"

namespace umwelt {

class Octree;

/// That someone last had a thing in sight before it moved.
struct MissedChange {
  std::string_view person;
  std::string_view thing;
  Vec3 believed_at;
};

/// What she takes other people to have seen: the movable things that, as she believes, lay in front
/// of their faces with nothing between while she had both in mind.
class Onlookers {
 public:
  /// Call after each glance, with the tracks' positions as of it.
  void watch(const Tracks& tracks, const Octree& space, Tick seen_at, Tick now);

  /// Where she thinks that they think it is. Nothing if she has no reason to think that they know.
  [[nodiscard]] std::optional<Vec3> belief_of(EntityId person, EntityId thing) const;
  /// Whether that is somewhere else than where she believes it is.
  [[nodiscard]] bool missed_change(EntityId person, EntityId thing) const;
  /// The changes that she realised in this tick that someone has missed.
  [[nodiscard]] std::span<const MissedChange> news(Tick now) const;

 private:
  struct Glimpse {
    std::string_view person;
    Vec3 position;
    Tick sensed_at = 0;  ///< When she herself last sensed it.
    Tick agreed_at = 0;  ///< When it was last there, or on the move.
    bool outdated = false;
  };

  void note_what_shows(const Track& person, const Tracks& tracks, const Octree& space,
                       Tick seen_at);
  void note_changes(const Tracks& tracks, const Octree& space, Tick seen_at);

  pooled::Map<std::pair<EntityId, EntityId>, Glimpse> glimpses_;  ///< By person and thing.
  EntityId last_watched_ = EntityId::none;
  std::vector<MissedChange> news_;
  Tick news_at_ = 0;
};

}  // namespace umwelt
