#pragma once
#include "xr/tracking/hand_reader.hpp"
#include "xr/tracking/jump_gate.hpp"
#include "xr/tracking/room_anchor.hpp"

namespace umwelt {

/// Turns a runtime's readings into tracking that can be trusted, in the scene's frame.
class Tracker {
 public:
  /// `origin` is where in the scene the runtime's space begins.
  Tracker(Skeleton user, const Vec3& origin) : skeleton_(std::move(user)), anchor_(origin) {}

  void expect(const SpaceChange& change) { anchor_.expect(change); }
  /// Once a frame. A part that is not tracked is left at its default.
  Input track(const Readings& readings);

  [[nodiscard]] const Transform& scene_from_space() const { return anchor_.scene_from_space(); }

 private:
  // A boxer's fist reaches about 12 m/s.
  static constexpr float top_hand_speed_mps = 15;
  static constexpr float top_head_speed_mps = 8;

  Skeleton skeleton_;
  RoomAnchor anchor_;
  std::array<HandReader, 2> readers_{HandReader(left), HandReader(right)};
  std::array<JumpGate, 2> hand_gates_{JumpGate(top_hand_speed_mps), JumpGate(top_hand_speed_mps)};
  JumpGate head_gate_{top_head_speed_mps};
};

}  // namespace umwelt
