#pragma once
#include <vector>

#include "xr/tracking/readings.hpp"

namespace umwelt {

/// Keeps the scene where it is in the real room when the runtime moves its reference space.
///
/// Runtimes announce a move once or several times, with or without its size, and not always for
/// the space that moves. So the head is the witness: the announced move is believed if it leaves
/// the head about where it just was, and otherwise the move is whatever does. If the head has been
/// away, as when the headset was off, there is only the announcement.
class RoomAnchor {
 public:
  explicit RoomAnchor(const Vec3& origin) : scene_from_space_{origin} {}

  void expect(const SpaceChange& change) { pending_.push_back(change); }
  /// For each frame that has a head, which is in the runtime's space. True if the space moved.
  bool follow(const Transform& head, double time_s);
  void place(const Transform& scene_from_space);

  [[nodiscard]] const Transform& scene_from_space() const { return scene_from_space_; }
  /// The space has moved with no witness and no word of how far, so the scene's place is a guess.
  [[nodiscard]] bool is_lost() const { return is_lost_; }

 private:
  struct Sighting {
    Transform head;  ///< In the scene's frame.
    double time_s;
  };

  Transform scene_from_space_;
  std::vector<SpaceChange> pending_;
  std::optional<Sighting> last_;
  bool is_lost_ = false;
};

}  // namespace umwelt
