#pragma once
#include "actors/motion/arm.hpp"
#include "actors/motion/boxing/boxer.hpp"
#include "actors/motion/clip_layer.hpp"
#include "actors/motion/face.hpp"
#include "actors/motion/gait/footwork.hpp"
#include "actors/motion/gait/gait.hpp"
#include "actors/motion/liveliness.hpp"
#include "body/wanted_pose.hpp"

namespace umwelt {

class BodyLanguage;
class Sitter;
class Speaker;

/// Turns intents into wanted poses. It knows nothing of the world.
class Motion {
 public:
  Motion(const Skeleton& skeleton, const Transform& ground, Random random,
         const Appearance& appearance = {});
  Motion(Motion&&) noexcept;
  Motion& operator=(Motion&&) noexcept;
  ~Motion();

  /// One tick on from `position`, where contact left the body. The layers run in a fixed order:
  /// gait, footwork, boxing or sitting, posture, gaze, reach, fingers. A clip takes the place of
  /// any of them, and body language has what they leave free. `face_m` is how far off the face is
  /// that she looks at, if it is a face.
  WantedPose step(const Intent& intent, const Vec3& position, std::optional<float> face_m = {});
  [[nodiscard]] Speaker& speaker() { return *speaker_; }
  /// Her legs have this to stop.
  void be_shoved(const Vec3& velocity_mps) { travel_.velocity_mps += velocity_mps; }
  /// She is in mid-stride already.
  void join(const Gait& gait, const Vec3& velocity_mps) {
    gait_ = gait;
    travel_.velocity_mps = velocity_mps;
  }
  [[nodiscard]] const Gait& gait() const { return gait_; }

 private:
  /// Moves the ground point, and poses trunk and legs over it.
  using MoveBody = WantedPose (Motion::*)(const Intent& intent, const Transform& asked_from);

  MoveBody choose_legs(const Intent& intent);
  void cue_body_language(const Intent& intent, MoveBody move_body, std::optional<float> face_m);
  WantedPose walk(const Intent& intent, const Transform& asked_from);
  WantedPose pick_steps(const Intent& intent, const Transform& asked_from);
  WantedPose box(const Intent& intent, const Transform& asked_from);
  WantedPose sit(const Intent& intent, const Transform& asked_from);
  void move_arm(Side side, const Intent& intent, const Transform& asked_from, WantedPose& wanted);
  Posture posture_for(const Intent& intent, const Transform& asked_from);

  Skeleton skeleton_;
  Travel travel_;
  Gait gait_;
  Footwork footwork_;
  std::optional<Boxer> boxer_;  ///< While she is in a stance, or coming out of it.
  ClipLayer clips_;
  Gaze gaze_;
  std::array<Arm, 2> arms_;
  Liveliness liveliness_;
  Face face_;
  std::unique_ptr<Sitter> sitter_;
  std::unique_ptr<BodyLanguage> body_language_;
  std::unique_ptr<Speaker> speaker_;
  Spring<Vec3> trunk_turns_rad_{Vec3::Zero()};
  Spring<Vec3> hip_shifts_m_{Vec3::Zero()};
  Spring<Vec3> style_{Vec3::Zero()};
};

}  // namespace umwelt
