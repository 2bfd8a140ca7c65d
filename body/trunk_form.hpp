#pragma once
#include "body/skeleton.hpp"

namespace umwelt {

/// The outside of someone's clothed trunk, as a stack of rounded sections, to lay hands on and keep
/// arms out of. It follows their build more closely than the coarse body does.
class TrunkForm {
 public:
  /// Of the trunk at rest. Front and back are distances from the body's middle.
  struct Section {
    float y_m, half_width_m, front_m, back_m;
  };

  TrunkForm(const Skeleton& skeleton, const Appearance& appearance);

  /// The queries that follow are of this pose.
  void follow(const Skeleton& skeleton, const Pose& pose);

  /// A point of the surface, turned as the trunk is there. `round_rad` goes from the front to the
  /// right, and `height_m` is where it would be on a figure 1.70 m tall.
  [[nodiscard]] Transform surface(float round_rad, float height_m) const;
  /// The move that takes a ball out of it. Zero if it is outside.
  [[nodiscard]] Vec3 way_out(const Vec3& centre, float radius_m) const;

 private:
  [[nodiscard]] Section section_at(float y_m) const;
  /// Posed from rest, at a height.
  [[nodiscard]] Transform motion_at(float y_m) const;

  std::vector<Section> sections_;  ///< From the bottom up.
  float hip_y_m_;
  float shoulder_y_m_;
  std::array<float, 4> joint_y_m_{};
  std::array<Transform, 4> motions_;
};

}  // namespace umwelt
