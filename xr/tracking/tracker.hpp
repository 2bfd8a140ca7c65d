#pragma once
#include "xr/tracking/hand_reader.hpp"
#include "xr/tracking/jump_gate.hpp"
#include "xr/tracking/pointer.hpp"
#include "xr/tracking/room_anchor.hpp"
#include "xr/tracking/worn_trackers.hpp"

namespace umwelt {

/// Turns a runtime's readings into tracking that can be trusted, in the scene's frame.
class Tracker {
 public:
  /// The runtime's space begins `height_m` above `floor`, which is in the scene's frame.
  Tracker(Skeleton user, const Vec3& floor, float height_m = 0);

  void expect(const SpaceChange& change) { anchor_.expect(change); }
  /// Once a frame. A part that is not tracked is left at its default. The play area is given
  /// whenever the bounds are, changed or not.
  Input track(const Readings& readings);
  [[nodiscard]] bool awaits_calibration() const { return worn_.is_waiting(); }

  /// As of the last `track`.
  [[nodiscard]] const Pointers& pointers() const { return pointers_; }

  /// For another scene, whose user this is, and stands there.
  void fit(Skeleton user, const Vec3& floor);
  /// Puts the runtime's space elsewhere in the scene.
  void place(const Transform& scene_from_space);
  [[nodiscard]] const Transform& scene_from_space() const { return anchor_.scene_from_space(); }
  [[nodiscard]] bool has_lost_room() const { return anchor_.is_lost(); }

 private:
  // A boxer's fist reaches about 12 m/s.
  static constexpr float top_hand_speed_mps = 15;
  static constexpr float top_head_speed_mps = 8;
  static constexpr float top_foot_speed_mps = 20;

  void track_body(const Readings& readings, Tracking& tracking);

  Skeleton skeleton_;
  Vec3 floor_;
  RoomAnchor anchor_;
  WornTrackers worn_;
  Pointers pointers_;
  std::array<HandReader, 2> readers_{HandReader(left), HandReader(right)};
  std::array<JumpGate, 2> hand_gates_{JumpGate(top_hand_speed_mps), JumpGate(top_hand_speed_mps)};
  JumpGate head_gate_{top_head_speed_mps};
  std::vector<JumpGate> spot_gates_{body_spot_count, JumpGate(top_foot_speed_mps)};
};

}  // namespace umwelt
