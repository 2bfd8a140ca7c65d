#pragma once
#include "body/dynamics/ragdoll.hpp"
#include "body/dynamics/recoil.hpp"
#include "body/dynamics/rising.hpp"
#include "body/wanted_pose.hpp"
#include "sim/contact/surroundings.hpp"

namespace umwelt {

/// What blows do to an actor's body: she recoils and recovers, staggers, or falls and gets up.
/// It costs nothing while she has not been struck.
class Reaction {
 public:
  /// What her motion has to be told of a tick.
  struct Upset {
    Vec3 shove_mps = Vec3::Zero();      ///< For her legs to stop.
    std::optional<Transform> rises_on;  ///< She is getting up, and will stand there.
  };

  explicit Reaction(const Skeleton& skeleton) : manikin_(skeleton) {}

  /// Takes the blows of the last tick, and turns the wanted pose into what is left of it.
  Upset step(PersonState& state, Snapshot& world, WantedPose& wanted);

 private:
  Vec3 take(const Blow& blow, const Pose& wanted);
  bool is_over_a_drop(const WantedPose& wanted, const Snapshot& world);
  void stand(const Skeleton& skeleton, WantedPose& wanted);
  /// Once she has lain for long enough, where she will stand.
  std::optional<Transform> fall(const PersonState& state, Snapshot& world, WantedPose& wanted);

  dynamics::Manikin manikin_;
  std::optional<dynamics::Recoil> recoil_;
  std::optional<dynamics::Ragdoll> ragdoll_;
  std::optional<Rising> rising_;
  Vec3 unstopped_mps_ = Vec3::Zero();  ///< Of the shoves so far.
  float daze_ = 0;                     ///< At 1 her legs give way.
  float down_s_ = 0;
  float still_s_ = 0;
  bool has_landed_ = false;
  Surroundings near_;
};

}  // namespace umwelt
