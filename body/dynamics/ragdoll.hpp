#pragma once
#include "body/dynamics/manikin.hpp"

namespace umwelt::dynamics {

/// A body that has lost its feet. Its joints keep within their ranges, and its muscles only slow
/// them and bend the knees a little.
class Ragdoll {
 public:
  /// `pose` gives the joints that ride on the links.
  Ragdoll(const Manikin& manikin, const Pose& pose, State state);

  void take_blow(const Manikin& manikin, Joint part, const Vec3& point, const Vec3& impulse_ns);
  /// One tick among fixed surfaces.
  Pose step(const Manikin& manikin, Surfaces surfaces);

  /// Of its fastest joint.
  [[nodiscard]] float speed_mps() const;

 private:
  Pose pose_;
  Linkage linkage_;
  State state_;
};

}  // namespace umwelt::dynamics
