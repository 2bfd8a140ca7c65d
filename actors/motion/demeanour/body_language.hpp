#pragma once
#include "actors/intent.hpp"
#include "actors/motion/arm.hpp"
#include "actors/motion/demeanour/eye_contact.hpp"
#include "actors/motion/demeanour/mood.hpp"
#include "actors/motion/demeanour/posture_choice.hpp"
#include "actors/motion/gaze.hpp"
#include "body/trunk_form.hpp"
#include "body/wanted_pose.hpp"

namespace umwelt {

/// Shows an intent's demeanour in the parts of the body that have nothing else to do. With none, it
/// moves only the eyes. Call its functions in their order, once a tick.
class BodyLanguage {
 public:
  /// What the legs are about.
  enum class Footing : std::uint8_t { standing, walking, seated, busy };

  BodyLanguage(const Skeleton& skeleton, const Appearance& appearance, Random random);

  /// `face_m` is how far off the face is that she looks at, if it is a face.
  void cue(const Skeleton& skeleton, const Intent& intent, Footing footing, const Transform& ground,
           std::optional<float> face_m);

  /// From where each foot usually stands, in the ground's frame.
  [[nodiscard]] const std::array<Vec3, 2>& stance_m() const { return stance_m_; }
  /// Adds to the trunk's posture.
  [[nodiscard]] Posture carried(const Skeleton& skeleton, const Posture& posture) const;
  [[nodiscard]] bool leans_forward() const { return manner_.trunk.lean_rad > radians(8); }
  /// Lays one leg over the other, if she sits so.
  void pose_legs(const Skeleton& skeleton, Pose& pose) const;
  [[nodiscard]] HeadCarriage head_carriage() const;
  [[nodiscard]] ArmSwing swung(Side side, const ArmSwing& swing) const;
  /// Over the arm as it hangs, rests or reaches. The left goes first.
  void pose_arm(const Skeleton& skeleton, Side side, WantedPose& wanted);
  [[nodiscard]] const Manner& manner() const { return manner_; }

 private:
  /// A share that sets off gently and arrives so.
  struct Easing {
    float goal = 0;
    Spring<float> now{0};

    float follow(float wanted, float settle_s);
  };
  /// A posture that she has, is taking or is leaving.
  struct Taken {
    const PostureRecipe* recipe;
    bool mirrored;
    Easing body;
    Easing legs;
    std::array<Easing, 2> hands;

    /// One tick toward a strength, which is 0 to leave it.
    void follow(float strength, const Intent& intent, const std::array<bool, 2>& is_free,
                float settle_s);
    [[nodiscard]] bool is_gone() const;
    [[nodiscard]] Side source(Side side) const { return mirrored ? other(side) : side; }
  };

  void take_posture(const Intent& intent, Footing footing, const std::array<bool, 2>& is_free);
  void gather_manner(Footing footing);

  TrunkForm form_;
  Mood mood_;
  PostureChoice choice_;
  EyeContact eyes_;
  std::vector<Taken> taken_;
  Spring<float> trunk_free_{1};
  Spring<float> seated_{0};
  Spring<float> attending_{0};  ///< 1 while her eyes are on something.
  std::array<Spring<float>, 2> arms_free_{Spring<float>(1), Spring<float>(1)};
  Spring<Vec3> giving_way_m_{Vec3::Zero()};
  float tremor_s_ = 0;
  Manner manner_;
  Vec2 eyes_rad_ = Vec2::Zero();
  std::array<Vec3, 2> stance_m_{Vec3::Zero(), Vec3::Zero()};
};

}  // namespace umwelt
