#pragma once
#include <deque>

#include "actors/motion/speech/strokes.hpp"
#include "body/skeleton.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

/// Takes one arm from whatever it is doing through the preparation, stroke and hold of each of its
/// gestures, and gives it back when none is near. It aims anew in each tick, so it keeps time
/// however the body moves, and can be given other gestures at any moment.
class GesturingArm {
 public:
  struct Cue {
    Accent accent;
    float variety = 0;
    float size = 1;
    std::optional<bool> is_hurried;  ///< Settled when the hand first sets out for it.
  };

  explicit GesturingArm(Side side) : side_(side) {}

  void add(const Cue& cue) { cues_.push_back(cue); }
  void drop_cues() { cues_.clear(); }
  /// The arm is wanted for something else. Gestures that are still well off are kept.
  void give_way(float time_s);
  /// One tick, at that time in the utterance. It leaves out a gesture that `furniture` is in the
  /// way of. `seated` is from 0 to 1.
  void pose(const Skeleton& skeleton, float time_s, float seated,
            std::span<const Surface> furniture, Pose& pose, HandShape& shape);

 private:
  /// The wrist from the shoulder, the hand's rotation vector, and the gesture's share of the arm.
  using Place = Eigen::Matrix<float, 7, 1>;

  /// Points to the trunk's front, from the shoulder.
  [[nodiscard]] Transform frame_in(const Pose& pose) const;
  [[nodiscard]] Place place_of(const HandHold& hold, float arm_m, float seated) const;
  void aim(const Skeleton& skeleton, float time_s, float seated, const Pose& pose,
           std::span<const Surface> furniture);
  /// One tick along the cubic that comes to rest there at that time.
  void go_to(const Place& goal, float in_s);
  [[nodiscard]] float share() const { return place_[6]; }

  Side side_;
  std::deque<Cue> cues_;
  Place place_ = Place::Zero();
  Place velocity_ = Place::Zero();
  HandShape shape_ = relaxed_hand();
  float retracting_s_ = 0;
};

}  // namespace umwelt
