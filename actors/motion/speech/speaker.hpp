#pragma once
#include "actors/intent.hpp"
#include "actors/motion/gaze.hpp"
#include "actors/motion/speech/gesturing_arm.hpp"
#include "actors/motion/speech/lips.hpp"
#include "body/wanted_pose.hpp"
#include "core/random.hpp"

namespace umwelt {

/// All that the body does in time with speech: lips, brows, nods, glances and gestures. It is laid
/// over the other layers, and takes only the hands that they leave free.
class Speaker {
 public:
  explicit Speaker(Random random) : random_(random) {}

  /// Before the step of the tick in which the sound begins. A null utterance only stops the last.
  void begin(std::shared_ptr<const Line> line, const Utterance* utterance, float level_db);
  /// First in each tick. The hands are not free at all unless she `can_gesture`.
  void cue(const Intent& intent, const Transform& ground, bool can_gesture);

  /// What she points at, for a moment, and else what the intent has.
  [[nodiscard]] std::optional<Vec3> gaze(const Intent& intent) const {
    return glance_ ? glance_ : intent.gaze;
  }
  [[nodiscard]] HeadCarriage added_to(HeadCarriage carriage) const;
  void pose_arms(const Skeleton& skeleton, const Intent& intent, WantedPose& wanted);
  void add_to(Expression& face) const;

 private:
  struct Aversion {
    float begin_s;
    float end_s;
    Vec2 eyes_rad;
  };

  void share_out_gestures(const Intent& intent, const Transform& ground);
  void plan_aversions();
  /// Gives how far the head goes with them.
  Vec3 move_eyes(const Intent& intent, const Transform& ground, float time_s);
  void move_head(const Intent& intent, const Transform& ground);

  Random random_;
  Discourse discourse_;
  std::shared_ptr<const Line> line_;  ///< Until its gestures have been shared out.
  std::optional<Lips> lips_;          ///< While she speaks.
  Emphasis emphasis_;
  std::vector<Aversion> aversions_;
  int ticks_ = 0;
  float seconds_ = 0;

  std::array<GesturingArm, 2> arms_{GesturingArm(left), GesturingArm(right)};
  std::optional<Vec3> glance_;
  Vec2 eyes_rad_ = Vec2::Zero();
  Spring<Vec3> head_rad_{Vec3::Zero()};
  Spring<float> brows_{0};
  Spring<float> talking_{0};
  Expression visemes_{};
};

}  // namespace umwelt
