#pragma once
#include "body/dynamics/manikin.hpp"

namespace umwelt::dynamics {

/// How far blows have knocked a standing body from its wanted pose. Inverse dynamics asks the
/// muscles for what would bring it back; forward dynamics gives what their strength allows.
class Recoil {
 public:
  explicit Recoil(const Manikin& manikin);

  /// Gives the velocity that the whole body takes from it, which is left for the legs to stop.
  Vec3 take_blow(const Manikin& manikin, const Pose& wanted, Joint part, const Vec3& point,
                 const Vec3& impulse_ns);
  /// One tick. The feet are not kept in place.
  Pose step(const Manikin& manikin, const Pose& wanted);

  [[nodiscard]] bool is_over() const;
  /// Of the body as it is.
  [[nodiscard]] State state(const Manikin& manikin, const Pose& wanted) const;

 private:
  /// From the wanted pose, which carries it along.
  State off_;
};

}  // namespace umwelt::dynamics
