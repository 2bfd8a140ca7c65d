#pragma once
#include <map>

#include "core/pooled.hpp"
#include "perception/memory/octree.hpp"
#include "perception/memory/onlookers.hpp"
#include "perception/memory/tracks.hpp"
#include "perception/senses.hpp"

namespace umwelt {

class SeenGestures;
struct TaughtGesture;

/// Something in a hand.
struct Holding {
  EntityId thing = EntityId::none;
  Transform wrist_from_thing;  ///< As it was believed to lie when the fingers closed.
};

/// The triangles of a thing that has glass in it, through which it is no surprise to see.
struct GlazedParts {
  Mesh opaque;
  Mesh glass;
};

/// All that someone takes to be true. It changes only by what is put in through these functions.
class Belief {
 public:
  explicit Belief(const MemoryParams& params = {});
  Belief(Belief&&) noexcept;
  Belief& operator=(Belief&&) noexcept;
  ~Belief();

  /// A recognised thing that is known from the start.
  void know(const Sighting& thing, const std::optional<GlazedParts>& glazed = std::nullopt);
  void learn(std::shared_ptr<const TaughtGesture> gesture);
  /// She is told where the user has room to move.
  void know_play_area(const Box& floor) { play_area_ = floor; }
  /// Call once a tick, first. It carries on what was moving.
  void feel(const Feeling& feeling, Tick now);
  /// Takes the glance in, and leaves in it the one before, whose memory can be used again.
  void see(Glance& glance);
  void hear(const Heard& heard);
  void be_touched(const Touched& touched);
  /// The part of `see` that needs no pixels.
  void note(const Sighting& sighting, Tick seen_at);
  /// She takes someone's word for where something is, in the place of what she had thought.
  void take_word(const Track& told);
  void forget(EntityId id) { tracks_.erase(id); }

  [[nodiscard]] Tick now() const { return now_; }
  [[nodiscard]] const Feeling& self() const { return self_; }
  [[nodiscard]] const Vec3& here() const { return self_.ground.position; }
  [[nodiscard]] const Transform& wrist(Side side) const {
    return self_.pose[joint(side, Limb::hand)];
  }
  [[nodiscard]] const std::optional<Holding>& holding(Side side) const { return holding_[side]; }
  /// Its look-alikes have the names that she gives them.
  [[nodiscard]] const Glance& last_glance() const { return glance_; }
  /// Where there are obstacles. People and movable things are left to their tracks.
  [[nodiscard]] const Octree& space() const { return space_; }
  /// It holds every obstacle that she has ever known of.
  [[nodiscard]] const Box& extent() const { return extent_; }
  [[nodiscard]] const Tracks& tracks() const { return tracks_; }
  [[nodiscard]] const Onlookers& onlookers() const { return onlookers_; }
  [[nodiscard]] const SeenGestures& gestures() const { return *gestures_; }
  [[nodiscard]] const std::optional<Box>& play_area() const { return play_area_; }
  // Of the last ten seconds, the oldest first.
  [[nodiscard]] const pooled::Deque<Heard>& sounds() const { return sounds_; }
  [[nodiscard]] const pooled::Deque<Touched>& touches() const { return touches_; }

  /// The recognised fixtures that reach into a region.
  [[nodiscard]] pooled::Vector<Surface> fixtures_in(const Box& region) const;

  // Null if it has never been sensed, or was not there when its place was last seen.
  [[nodiscard]] const Track* find(EntityId id) const { return tracks_.find(id); }
  [[nodiscard]] const Track* find(std::string_view name) const { return tracks_.find(name); }
  /// Where it was believed to be when she found that it was not.
  [[nodiscard]] std::optional<Vec3> lost_at(std::string_view name) const;

 private:
  void feel_held_thing(Side side);
  /// Puts each track where it is expected to be at that time.
  void expect(Tick tick);
  /// False if she has no idea any more where it is.
  bool allow_for_absence(Track& track);

  std::optional<Tick> forget_after_;
  Tick now_ = 0;
  Feeling self_;
  std::array<std::optional<Holding>, 2> holding_;
  Glance glance_;
  Octree space_;
  Box extent_;
  Tracks tracks_;
  std::map<std::string_view, Vec3> lost_;
  Onlookers onlookers_;
  std::unique_ptr<SeenGestures> gestures_;
  std::optional<Box> play_area_;
  pooled::Deque<Heard> sounds_;
  pooled::Deque<Touched> touches_;
};

}  // namespace umwelt
