#pragma once
#include <deque>
#include <map>

#include "perception/memory/octree.hpp"
#include "perception/memory/track.hpp"

namespace umwelt {

/// Something in a hand.
struct Holding {
  EntityId thing = EntityId::none;
  Transform wrist_from_thing;  ///< As it was believed to lie when the fingers closed.
};

/// All that someone takes to be true. It changes only by what is put in through these functions.
class Belief {
 public:
  /// A thing that is known from the start.
  void know(EntityId id, std::string_view name, Kind kind, const Recognition& form);
  /// Call once a tick, first.
  void feel(const Feeling& feeling, Tick now);
  /// Takes the glance in, and leaves in it the one before, whose memory can be used again.
  void see(Glance& glance);
  void hear(const Heard& heard);
  /// The part of `see` that needs no pixels.
  void note(const Sighting& sighting, Tick seen_at);
  void forget(EntityId id) { tracks_.erase(id); }

  [[nodiscard]] Tick now() const { return now_; }
  [[nodiscard]] const Feeling& self() const { return self_; }
  [[nodiscard]] const Vec3& here() const { return self_.ground.position; }
  [[nodiscard]] const Transform& wrist(Side side) const {
    return self_.pose[joint(side, Limb::hand)];
  }
  [[nodiscard]] const std::optional<Holding>& holding(Side side) const { return holding_[side]; }
  [[nodiscard]] const Glance& last_glance() const { return glance_; }
  /// Where there are obstacles. People and movable things are left to their tracks.
  [[nodiscard]] const Octree& space() const { return space_; }
  [[nodiscard]] const std::map<EntityId, Track>& tracks() const { return tracks_; }

  /// What has been heard in the last ten seconds, the oldest first.
  [[nodiscard]] const std::deque<Heard>& sounds() const { return sounds_; }

  // Null if it has never been sensed, or was not there when its place was last seen.
  [[nodiscard]] const Track* find(EntityId id) const;
  [[nodiscard]] const Track* find(std::string_view name) const;

 private:
  Tick now_ = 0;
  Feeling self_;
  std::array<std::optional<Holding>, 2> holding_;
  Glance glance_;
  Octree space_;
  std::map<EntityId, Track> tracks_;
  std::deque<Heard> sounds_;
  std::vector<EntityId> transient_;
};

}  // namespace umwelt
