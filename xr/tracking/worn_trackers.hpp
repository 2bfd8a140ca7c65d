#pragma once
#include "body/spots.hpp"

namespace umwelt {

/// Finds how each tracker is strapped on, and from then on gives the joint that it stands for.
///
/// It does so when the user has stood straight and still for a second, looking ahead: the joints
/// are then where those of a figure of that height would be. An elbow also needs a straight arm.
class WornTrackers {
 public:
  explicit WornTrackers(float floor_y) : floor_y_(floor_y) {}

  /// Once a frame, with head, hands and trackers in the scene's frame.
  BodySpots joints(const Tracking& tracking, const BodySpots& trackers, double time_s);
  void set_floor(float floor_y) { floor_y_ = floor_y; }
  /// Finds them all afresh at the next chance, in case that a strap has slipped.
  void doubt();
  /// Whether a tracker has been seen whose mounting is not yet known.
  [[nodiscard]] bool is_waiting() const;

 private:
  struct Stillness {
    /// Whether it has stayed in one place for long enough.
    bool lasts(const std::optional<Transform>& pose, double time_s);
    std::optional<Transform> held;
    double since_s = 0;
  };
  struct Worn {
    bool seen = false;
    Stillness stillness;
    std::optional<Transform> tracker_from_joint;
    float eyes_m = 0;  ///< How high they were when that was found.
  };

  float floor_y_;
  Stillness head_;
  std::array<Worn, body_spot_count> worn_;
};

}  // namespace umwelt
