#include "perception/hearing/bearing.hpp"

namespace umwelt {
namespace {

/// The root mean square error for noise from in front (Yost and others, 2013).
constexpr float ahead_rad = radians(6.2f);
// The two ears differ least with direction at the side, and only their folds tell up from down.
constexpr float aside_rad = radians(11);
constexpr float behind_rad = radians(8);
constexpr float elevation_rad = radians(9);

/// Twice as much at the threshold, and no more from 12 dB above it.
float faintness_factor(float clearness_db) { return 2 - smoothstep(0, 12, clearness_db); }

}  // namespace

Bearing judge_bearing(const Vec3& direction, float clearness_db, float error, Random& random) {
  const float scale = error * faintness_factor(clearness_db);
  const float sigma_rad = scale * mix(direction.z() < 0 ? ahead_rad : behind_rad, aside_rad,
                                      direction.x() * direction.x());
  const float across_rad = sigma_rad * random.normal();
  const float upward_rad = scale * elevation_rad * random.normal();
  const Quat toward = about_y(yaw_of(direction)) * about_x(pitch_of(direction));
  return {toward * about_y(across_rad) * about_x(upward_rad) * forward(), sigma_rad};
}

}  // namespace umwelt
