#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// What about a body decides how it fits a seat. Flesh and cushions give, and both are allowed for.
class SeatedBuild {
 public:
  explicit SeatedBuild(const Skeleton& skeleton);

  /// From the thigh bone to the seat, this far from the hip joint.
  [[nodiscard]] float under_thigh_m(float along_m) const;
  /// Likewise to the top of the lap.
  [[nodiscard]] float over_thigh_m(float along_m) const;
  /// How high the hip joints are over the seat.
  [[nodiscard]] float hips_over_m() const { return under_m_.x(); }
  /// How steeply a thigh can slope down from a hip that is so far over a seat and behind its edge.
  [[nodiscard]] float steepest_thigh_rad(float over_m, float edge_m) const;

  /// How far behind the hips a backrest is that she touches when she reclines so far, and back.
  [[nodiscard]] float backrest_m(float recline_rad) const;
  [[nodiscard]] float recline_rad(float backrest_m) const;

  float thigh_m;
  float knee_height_m;  ///< Over a flat foot.
  float back_m;         ///< From the spine to a backrest.
  float blades_m;       ///< From the hip joints up the spine to where she leans on one.

 private:
  // At the hip and at the knee.
  Vec2 under_m_;
  Vec2 over_m_;
};

/// As far as anyone leans back who has not lain down.
constexpr float furthest_recline_rad = radians(28);

/// The point between the hip joints.
Vec3 between_hips(const Pose& pose);

}  // namespace umwelt
