#pragma once
#include "actors/mind/behaviour.hpp"
#include "actors/mind/hands/arm_strain.hpp"
#include "actors/mind/hands/build.hpp"
#include "actors/mind/hands/grasp.hpp"

namespace umwelt {

/// Says how good a grasp of one thing would be, where she believes that thing to be.
/// Costs add up; 1 is a slight awkwardness.
class GraspJudge {
 public:
  /// `ground` is where she will be standing.
  GraspJudge(const Me& me, const Track& thing, const ThingBuild& build, const GraspWish& wish,
             const Transform& ground);

  /// Whether the thing or her stance has changed enough to judge afresh.
  [[nodiscard]] bool is_outdated(const Track& thing, const Transform& ground) const;
  /// Keeps where others' hands were on the thing, for those that she cannot see just now.
  void remember_hands_from(const GraspJudge& earlier);

  /// Raises an idea until its fingers clear what the thing stands on. False if that loses the
  /// thing.
  bool lift_clear(Grasp& idea) const;
  /// Of an untried idea. Nothing if it would be over `to_beat`, or cannot be done.
  std::optional<float> guess(const Grasp& idea, float to_beat);
  /// Brings the hands on and closes them, in thought. Nothing if they would not hold.
  [[nodiscard]] std::optional<Grasp> try_out(const Grasp& idea) const;
  /// Whether a tried grasp would still hold if she were a little wrong about where the thing is.
  [[nodiscard]] bool is_forgiving(const Grasp& grasp) const;
  [[nodiscard]] std::optional<float> cost(const Grasp& grasp) const;

  [[nodiscard]] const Transform& thing_pose() const { return surfaces_.front().pose; }
  [[nodiscard]] const Transform& ground() const { return ground_; }
  /// The thing, then what stands near it.
  [[nodiscard]] Surfaces surfaces() const { return surfaces_; }
  /// Of whoever is holding it, in its frame.
  [[nodiscard]] std::span<const Sphere> other_hands() const { return other_hands_; }

 private:
  [[nodiscard]] Wrists wrists_of(const Grasp& grasp) const;
  /// All but the arms' strain.
  [[nodiscard]] float hands_cost(const Grasp& grasp) const;
  [[nodiscard]] float imbalance(const Grasp& grasp) const;
  /// People take what stands tall from the side, and keep their hand from over a cup.
  [[nodiscard]] float looming(const HandGrasp& hand) const;
  [[nodiscard]] float crowding(const HandRig& rig, const HandGrasp& hand) const;
  [[nodiscard]] float share_covered(const HandSensors& sensors) const;

  const Skeleton* skeleton_;
  ThingBuild build_;
  GraspWish wish_;
  Transform ground_;
  std::vector<Surface> surfaces_;
  std::optional<float> support_y_;
  std::vector<Sphere> other_hands_;
  ArmStrain one_arm_;
  ArmStrain both_arms_;
};

}  // namespace umwelt
