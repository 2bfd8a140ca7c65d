#pragma once
#include "actors/motion/whole_body_ik.hpp"
#include "core/surfaces.hpp"

namespace umwelt {

using Wrists = std::array<std::optional<Transform>, 2>;

/// How hard it is on her wrists and back to put her hands somewhere.
class ArmStrain {
 public:
  /// Poses the trunk, standing on `ground`, as it would be for those wrists.
  ArmStrain(const Skeleton& skeleton, const Transform& ground, const WristGoals& wrists);

  /// With the trunk left as it is, which is quick, and good for places near those.
  /// Nothing if a wrist cannot turn so.
  std::optional<float> roughly(const Wrists& wrists);
  /// Nothing also if they are out of reach. An arm through one of the `obstacles` costs extra.
  static std::optional<float> exactly(const Skeleton& skeleton, const Transform& ground,
                                      const Wrists& wrists, Surfaces obstacles);

 private:
  /// Beyond what is comfortable, in arm lengths.
  [[nodiscard]] float stretch(Side side, const Transform& wrist) const;

  const Skeleton* skeleton_;
  float lean_rad_;
  Pose pose_;
};

}  // namespace umwelt
