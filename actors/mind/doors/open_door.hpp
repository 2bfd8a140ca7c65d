#pragma once
#include "actors/mind/doors/door_notes.hpp"
#include "actors/mind/doors/door_pull.hpp"
#include "actors/mind/doors/door_push.hpp"

namespace umwelt {

/// Open a door that she is a step or two from. She pushes unless she knows better, pulls if that
/// does nothing, and notes what came of it. Fails if it defeats her. It is a setback if
/// someone opens it from the other side, for whom she makes way.
class OpenDoor {
 public:
  /// With `passes`, she goes through as she opens it.
  OpenDoor(Doorway way, bool passes);

  Decision operator()(const Me& me);

 private:
  /// Whether it is seen to come toward her, and not by her hand.
  [[nodiscard]] bool is_opened_at_her(const Leaf& leaf) const;
  void begin(const Me& me, const Leaf& leaf, Side side);
  Decision push(const Me& me, const Leaf& leaf);
  Decision pull(const Me& me, const Leaf& leaf);
  void note_that_it_gave(const Me& me, float sense) const;
  Decision give_up(const Me& me, const Leaf& leaf, std::string_view why);

  Doorway way_;
  bool passes_;
  std::optional<Side> side_;
  bool has_free_hand_ = false;
  std::optional<DoorPush> push_;
  std::optional<DoorPull> pull_;
  float sense_ = -1;  ///< Of the push.
  bool pushed_ = false;
  int pulls_ = 0;
  float least_opening_ = pi;  ///< That she has seen.
  float most_opening_ = -pi;
  Behaviour making_way_;
};

/// The first doorway that is barred within a step or two along these points, which start from her.
std::optional<Doorway> barred_doorway_on(const Me& me, std::span<const Vec3> way);

}  // namespace umwelt
