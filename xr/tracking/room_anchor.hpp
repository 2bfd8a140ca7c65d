#pragma once
#include <vector>

#include "xr/tracking/readings.hpp"

namespace umwelt {

/// Keeps the scene where it is in the real room when the runtime moves its reference space.
///
/// Runtimes announce a move once or several times, with or without its size, and not always for
/// the space that moves. So the head is the witness: the announced move is believed if it leaves
/// the head about where it just was, and otherwise the move is whatever does.
class RoomAnchor {
 public:
  explicit RoomAnchor(const Vec3& origin) : scene_from_space_{origin} {}

  void expect(const SpaceChange& change) { pending_.push_back(change); }
  /// For each frame that has a head, which is in the runtime's space. True if the space moved.
  bool follow(const Transform& head, double time_s);

  [[nodiscard]] const Transform& scene_from_space() const { return scene_from_space_; }

 private:
  Transform scene_from_space_;
  std::vector<SpaceChange> pending_;
  std::optional<Transform> last_head_;  ///< In the scene's frame.
};

}  // namespace umwelt
