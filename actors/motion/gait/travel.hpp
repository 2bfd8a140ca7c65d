#pragma once
#include "actors/intent.hpp"
#include "core/spring.hpp"

namespace umwelt {

/// The motion of the point under a body.
struct Travel {
  Vec3 position = Vec3::Zero();
  float yaw_rad = 0;
  Vec3 velocity_mps = Vec3::Zero();
  float turn_radps = 0;

  // What is coming, so that the feet can be put there.
  Vec3 wanted_velocity_mps = Vec3::Zero();
  float wanted_yaw_rad = 0;
  float stop_in_m = 0;
  std::optional<Stride> stride;
  std::optional<Vec3> face;
  /// From where each foot usually stands, in the ground's frame.
  std::array<Vec3, 2> stance_m{Vec3::Zero(), Vec3::Zero()};

  static Travel standing_on(const Transform& ground);

  [[nodiscard]] Transform ground() const { return {position, about_y(yaw_rad)}; }
  /// Where the body expects to be.
  [[nodiscard]] Transform ground_in(float seconds) const;
};

/// The velocity, less whatever over `most_mps` goes against a push that contact has just given.
Vec3 held_back(const Vec3& velocity_mps, const Vec3& pushed_m, float most_mps);

/// One tick of speeding up, braking and turning as a person does.
void steer(Travel& travel, const Intent& intent);

}  // namespace umwelt
