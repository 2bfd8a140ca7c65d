#pragma once
#include <span>

#include "world/snapshot.hpp"
#include "world/soft/balance.hpp"

namespace umwelt {

/// What motion or tracking asked of a hand.
struct WantedHand {
  Transform wrist;
  HandShape shape{};
};

/// A hand's five fingers, then its arm.
constexpr int arm_drive = 5;
using HandDrives = std::span<Drive, arm_drive + 1>;
std::array<Drive, arm_drive + 1> idle_drives();

/// One hand at a soft ball, for one tick. It starts from where a rigid ball would stop it, and its
/// drives take it on from there toward where it was meant to be.
class SoftHand {
 public:
  /// Of each sensor's dent. The last tick's are a head start on this one's.
  using Depths = std::array<float, hand_sensor_count>;

  SoftHand(PersonState& owner, Side side, const ThingState& ball, Depths& depths);

  /// From the ball's middle to each sensor that touches it.
  struct Touch {
    int digit;
    Vec3 direction;
  };
  [[nodiscard]] std::span<const Touch> touches() const { return touches_; }

  /// Sets how far each drive can and would go. `backing` is the way to each other hand and surface
  /// that the ball touches: with nothing across from it, a hand only rests on the ball.
  void aim(const WantedHand& wanted, std::span<const Vec3> backing, Surfaces others,
           HandDrives drives);

  /// Adds an indenter for each sensor that is within the sphere.
  void enlist(HandDrives drives, int first_drive, const Sphere& within,
              std::vector<Indenter>& indenters, std::vector<Linkage>& linkages);
  /// If it holds the ball.
  [[nodiscard]] std::optional<Tether> tether(int first_drive) const;
  /// Brings those indenters up to date, with the ball's middle at `middle`.
  void measure(HandDrives drives, const Vec3& middle, std::span<Indenter> indenters,
               std::span<Linkage> linkages) const;

  struct Felt {
    float force_n = 0;  ///< Summed over the sensors.
    float depth_m = 0;  ///< Of the deepest.
  };
  /// Writes the hand's pose and contacts to its owner.
  Felt settle(HandDrives drives, const Vec3& middle, std::span<const Indenter> indenters) const;

 private:
  [[nodiscard]] HandRig rig() const { return {&owner_->person->skeleton, side_}; }
  [[nodiscard]] HandState& state() const { return owner_->hands[side_]; }
  [[nodiscard]] bool holds() const { return state().held == ball_->id; }
  [[nodiscard]] Transform wrist_at(HandDrives drives) const;
  [[nodiscard]] HandShape shape_at(HandDrives drives, float further_m = 0) const;
  void aim_finger(Finger finger, const FingerShape& reachable, std::span<const Vec3> backing,
                  Drive& drive);
  void aim_arm(const Transform& wanted, std::span<const Vec3> backing, Surfaces others,
               Drive& drive);

  PersonState* owner_;
  Side side_;
  Depths* depths_;
  const Thing* ball_;
  Sphere round_;  ///< The ball, undented.
  Transform wrist_;
  HandSensors at_start_;
  std::vector<Touch> touches_;
  HandShape turn_per_m_{};  ///< Of each finger's joints, as its tip travels.
  Vec3 arm_way_ = Vec3::Zero();
  std::vector<int> enlisted_;  ///< The sensors of the indenters from `first_indenter_` on.
  std::size_t first_indenter_ = 0;
};

/// A sphere or a surface this near a soft ball counts as touching it, or backing it.
constexpr float soft_touch_m = 0.004f;

inline Sphere ball_of(const ThingState& ball) {
  return {ball.centre(), ball.thing->shape->bounds().sizes().maxCoeff() / 2};
}

}  // namespace umwelt
