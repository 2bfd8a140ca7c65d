#pragma once
#include "actors/motion/gait/gait.hpp"
#include "actors/motion/sitting/seated_legs.hpp"

namespace umwelt {

/// Sits down, stays and gets up, in place of the gait. The ground point stays between the feet.
/// The pose follows from how far she has got, so she can change her mind at any moment. Call the
/// functions in their order.
class Sitter {
 public:
  Sitter(const Skeleton& skeleton, Random random) : build_(skeleton), random_(random) {}

  /// Starts once she stands still before the intent's seat. True while it has the legs.
  bool cue(const Intent& intent, const Gait& gait, const Travel& travel);
  [[nodiscard]] bool has_the_legs() const { return sitting_.has_value(); }
  /// If it has just let go of the legs, the pose in which it left them. Otherwise null.
  [[nodiscard]] const Pose* handed_back() const { return hands_back_ ? &last_ : nullptr; }

  /// One tick. If she `sits_up`, she leaves the backrest.
  void carry(const Skeleton& skeleton, const Intent& intent, bool sits_up, Travel& travel);
  /// Whether she has sat down, and is not about to get up.
  [[nodiscard]] bool is_settled() const;
  /// From 0 to 1: how much of her weight is on the seat.
  [[nodiscard]] float seated() const;
  /// From the hips of someone who stands on the ground point to hers, in that point's frame.
  [[nodiscard]] Vec3 hips_shift(const Skeleton& skeleton) const;
  /// Poses trunk and legs.
  void pose_body(const Skeleton& skeleton, const Transform& ground, Posture posture, Pose& pose);

  /// Where an idle hand lies on its thigh, once she is on her way down.
  [[nodiscard]] std::optional<Reach> resting_hand(const Skeleton& skeleton, Side side,
                                                  const Pose& pose) const;
  /// Keeps it there, however the thigh moves.
  void pose_arm(const Skeleton& skeleton, Side side, bool is_idle, Pose& pose);

 private:
  /// How a hand lies: the share of the thigh by which it is nearer the knee, and how far it turns
  /// in.
  struct Lie {
    Vec3 wanted = Vec3::Zero();
    Spring<Vec3> now{Vec3::Zero()};
  };
  struct Sitting {
    Seat seat;
    Transform stance;
    SeatedLegs legs;
    Posture left_over;  ///< Of the gait, dying away.
    bool is_wanted = true;
    /// 0 is standing, 1 touching the seat, and 2 settled on it.
    float progress = 0;
    Spring<float> rate{0};
    Spring<float> reclining{1};
    float until_shift_s = 0;
    Vec3 wanted_shift_rad = Vec3::Zero();  ///< Lean, bend and twist.
    Spring<Vec3> shift_rad{Vec3::Zero()};
    std::array<Lie, 2> hands{};
  };

  static void advance(Sitting& sitting);
  void fidget(Sitting& sitting);
  [[nodiscard]] bool has_to_sit_up(const Skeleton& skeleton, const Intent& intent) const;
  /// Where the hip joints are, in the world.
  [[nodiscard]] Vec3 hips_on_their_way(const Skeleton& skeleton, const Vec3& standing) const;
  [[nodiscard]] Posture carriage(const Skeleton& skeleton) const;
  [[nodiscard]] Transform on_thigh(const Skeleton& skeleton, Side side, const Pose& pose) const;

  SeatedBuild build_;
  Random random_;
  std::optional<Sitting> sitting_;
  bool hands_back_ = false;
  Pose last_;
  std::array<Spring<float>, 2> on_thighs_{Spring<float>(0), Spring<float>(0)};
};

}  // namespace umwelt
